<strategy>
  <sid>stormchaser</sid>
  <desc>Shoots on sight, and attacks with everyone sooner than settle for a draw</desc>
  <priority>6</priority>

  <prematch>
    <formation>121</formation>
    <lineup>best</lineup>
    <prematch_style>attack</prematch_style>
    <shooting>early</shooting>
  </prematch>

  <match_action cond="_MT_ < 10 and _GOALSTOWIN_ >= 1">
    <style>all-out-attack</style>
  </match_action>
</strategy>
