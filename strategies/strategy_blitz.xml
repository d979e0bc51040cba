<strategy>
  <sid>blitz</sid>
  <desc>Two Centers and full boost from the whistle, then hangs on</desc>
  <priority>2</priority>

  <prematch>
    <formation>112</formation>
    <formation>121</formation>
    <lineup min_fitness="55">best</lineup>
    <prematch_style>attack</prematch_style>
    <prematch_boost>on</prematch_boost>
    <defence>rush</defence>
  </prematch>

  <match_action cond="_MI_ >= 20">
    <defence>auto</defence>
  </match_action>
  <match_action cond="_MI_ >= 20">
    <boost>off</boost>
  </match_action>
  <match_action cond="_MT_ <= 15 and _GOALSTOWIN_ <= 0">
    <style>defend</style>
  </match_action>
  <match_action cond="_MT_ <= 12 and _GOALSTOWIN_ >= 2">
    <style>all-out-attack</style>
    <boost>on</boost>
  </match_action>
</strategy>
