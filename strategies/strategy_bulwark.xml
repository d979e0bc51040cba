<strategy>
  <sid>bulwark</sid>
  <desc>Two Guards and a low score, unless it is the stronger side</desc>
  <priority>2</priority>

  <prematch>
    <formation>211</formation>
    <formation>121</formation>
    <lineup min_fitness="55">best</lineup>
    <prematch_style>defend</prematch_style>
    <prematch_boost>off</prematch_boost>
    <duty role="guard">tackle</duty>
  </prematch>
  <prematch cond="_AVSKILLDIFF_ >= 2 or _GOALSTOWIN_ >= 3">
    <formation>121</formation>
    <prematch_style>balanced</prematch_style>
  </prematch>

  <match_action cond="_MT_ <= 20 and _GOALSTOWIN_ <= 0">
    <length>short</length>
    <shooting>patient</shooting>
  </match_action>
  <match_action cond="_TIME_ = 1 and _GOALSTOWIN_ <= -1">
    <style>all-out-defend</style>
  </match_action>
  <match_action cond="_MT_ <= 14 and _GOALSTOWIN_ >= 2">
    <style>attack</style>
    <boost>on</boost>
  </match_action>
</strategy>
