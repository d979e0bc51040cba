<strategy>
  <sid>pragmatist</sid>
  <desc>Attacks the weak, frustrates the strong, and plays the scoreboard</desc>
  <priority>1</priority>

  <prematch>
    <formation>121</formation>
    <lineup min_fitness="55">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
    <lane>auto</lane>
    <mark>auto</mark>
  </prematch>
  <prematch cond="_AVSKILLDIFF_ + _HOMEADV_ >= 4">
    <prematch_style>attack</prematch_style>
  </prematch>
  <prematch cond="_AVSKILLDIFF_ + _HOMEADV_ <= -4">
    <prematch_style>defend</prematch_style>
  </prematch>

  <match_action cond="_MT_ <= 10 and _GOALSTOWIN_ >= 2">
    <length>long</length>
    <shooting>early</shooting>
  </match_action>
  <match_action cond="_MT_ <= 20 and _GOALSTOWIN_ <= 0">
    <style>defend</style>
  </match_action>
  <match_action cond="_MT_ <= 20 and _GOALSTOWIN_ >= 2">
    <style>attack</style>
  </match_action>
  <match_action cond="_MT_ <= 8 and _GOALSTOWIN_ = 0">
    <sub>
      <in prop="best">guard</in>
      <out prop="unfittest">wing</out>
    </sub>
    <style>all-out-defend</style>
  </match_action>
  <match_action cond="_MT_ <= 8 and _GOALSTOWIN_ = 2">
    <style>all-out-attack</style>
    <boost>on</boost>
  </match_action>
</strategy>
