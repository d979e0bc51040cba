<strategy>
  <sid>marathon</sid>
  <desc>Saves its legs for the last third, and for next week</desc>
  <priority>1</priority>

  <prematch>
    <formation>121</formation>
    <lineup min_fitness="65">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>anti</prematch_boost>
    <length>short</length>
  </prematch>
  <prematch cond="_CUP_ = 1 and _LAYERDIFF_ <= -2">
    <lineup>fittest</lineup>
  </prematch>

  <match_action cond="_MT_ <= 12 and _GOALSTOWIN_ >= 2">
    <length>long</length>
  </match_action>
  <match_action cond="_MT_ <= 24 and _GOALSTOWIN_ >= 0 and _GOALSTOWIN_ <= 3">
    <boost>on</boost>
  </match_action>
</strategy>
