<commentary>
  <event name="surge">
    <line priority="40">There goes the sky again! _TEAM_ are lit up like a city.</line>
    <line priority="40">The storm picks a side, and this time it is _TEAM_!</line>
    <line priority="40">Hold on to your hats! _TEAM_ have caught the lightning.</line>
    <line priority="40">My microphone is melting, and _TEAM_ are flying!</line>
  </event>
</commentary>
