<strategy>
  <sid>weavers</sid>
  <desc>Three Wings, who change the length of their plays to suit the defence</desc>
  <priority>3</priority>

  <prematch>
    <formation>130</formation>
    <formation>121</formation>
    <lineup min_fitness="45">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
    <lane>auto</lane>
  </prematch>

  <match_action cond="_MI_ >= 25 and _OPPDEFENCE_ = 1">
    <length>long</length>
  </match_action>
  <match_action cond="_MI_ >= 25 and _OPPDEFENCE_ = 2">
    <length>short</length>
  </match_action>
  <match_action cond="_MT_ <= 10 and _GOALSTOWIN_ >= 2">
    <shooting>early</shooting>
    <boost>on</boost>
  </match_action>
</strategy>
