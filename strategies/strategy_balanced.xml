<strategy>
  <sid>balanced</sid>
  <desc>The best eight in a Diamond, and no changes</desc>
  <priority>2</priority>

  <prematch>
    <formation>121</formation>
    <lineup>best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
  </prematch>
</strategy>
