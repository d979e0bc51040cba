<strategy>
  <sid>chameleon</sid>
  <desc>Watches the first half, then changes shape to counter yours</desc>
  <priority>1</priority>

  <prematch>
    <formation>121</formation>
    <lineup min_fitness="55">best</lineup>
    <prematch_style>balanced</prematch_style>
    <prematch_boost>off</prematch_boost>
  </prematch>

  <match_action cond="_TIME_ >= 1">
    <length>auto</length>
    <shooting>auto</shooting>
    <defence>auto</defence>
  </match_action>
  <match_action cond="_TIME_ >= 1 and _OPPFORMATION_ = 112">
    <formation>211</formation>
  </match_action>
  <match_action cond="_TIME_ >= 1 and _OPPFORMATION_ = 130">
    <formation>112</formation>
  </match_action>
  <match_action cond="_TIME_ >= 1 and _OPPFORMATION_ = 211">
    <formation>130</formation>
  </match_action>
</strategy>
