<strategy>
  <sid>lancers</sid>
  <desc>Two Centers on the flanks, fed by a Wing who looks for the pass</desc>
  <priority>3</priority>

  <prematch>
    <formation>112</formation>
    <formation>121</formation>
    <lineup min_fitness="45">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
    <duty role="wing">create</duty>
    <captain>leader</captain>
  </prematch>

  <match_action cond="_MI_ >= 20 and _OPPDEFENCE_ = 3">
    <shooting>patient</shooting>
  </match_action>
  <match_action cond="_MI_ >= 20 and _OPPDEFENCE_ = 4">
    <shooting>mixed</shooting>
  </match_action>
  <match_action cond="_MT_ <= 15 and _GOALSTOWIN_ <= 0">
    <style>defend</style>
  </match_action>
</strategy>
