<strategy>
  <sid>anvil</sid>
  <desc>Two Guards win the ball, and the lone Center is told to shoot on sight</desc>
  <priority>3</priority>

  <prematch>
    <formation>211</formation>
    <formation>121</formation>
    <lineup min_fitness="45">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
    <duty role="center">shoot</duty>
    <mark>auto</mark>
  </prematch>

  <match_action cond="_MI_ >= 20 and _OPPLENGTH_ = 2">
    <defence>zone</defence>
  </match_action>
  <match_action cond="_MI_ >= 20 and _OPPLENGTH_ = 1">
    <defence>press</defence>
  </match_action>
  <match_action cond="_MT_ <= 12 and _GOALSTOWIN_ >= 2">
    <style>attack</style>
    <length>long</length>
  </match_action>
</strategy>
