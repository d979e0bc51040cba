<strategy>
  <sid>carousel</sid>
  <desc>Three Wings, quick changes and fresh legs</desc>
  <priority>2</priority>

  <prematch>
    <formation>130</formation>
    <formation>121</formation>
    <lineup min_fitness="70">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
    <rotation>25</rotation>
    <lane>auto</lane>
  </prematch>

  <match_action cond="_MI_ >= 58 and _ENERGY_ < 45">
    <sub>
      <in prop="fittest">wing</in>
      <out prop="unfittest">wing</out>
    </sub>
  </match_action>
  <match_action cond="_MT_ <= 12 and _GOALSTOWIN_ >= 1">
    <style>attack</style>
    <boost>on</boost>
  </match_action>
</strategy>
