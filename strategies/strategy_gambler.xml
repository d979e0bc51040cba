<strategy>
  <sid>gambler</sid>
  <desc>All-out attack, whatever the score</desc>
  <priority>1</priority>

  <prematch>
    <formation>121</formation>
    <lineup min_fitness="45">best</lineup>
    <prematch_style>all-out-attack</prematch_style>
    <prematch_boost>off</prematch_boost>
    <length>long</length>
    <shooting>early</shooting>
    <captain>best</captain>
  </prematch>
  <prematch cond="_CUP_ = 1 and _LAYERDIFF_ >= 1">
    <prematch_boost>on</prematch_boost>
  </prematch>

  <match_action cond="_MI_ >= 40 and _GOALSTOWIN_ >= 2">
    <boost>on</boost>
  </match_action>
  <match_action cond="_MT_ <= 10 and _GOALSTOWIN_ >= 2">
    <sub>
      <in prop="best">center</in>
      <out prop="unfittest">wing</out>
    </sub>
  </match_action>
</strategy>
