<commentary>
  <event name="surge">
    <line priority="40">Und wieder kracht der Himmel! _TEAM_ leuchtet wie eine ganze Stadt.</line>
    <line priority="40">Der Sturm sucht sich eine Seite aus, und diesmal ist es _TEAM_!</line>
    <line priority="40">Haltet die Hüte fest! _TEAM_ hat den Blitz eingefangen.</line>
    <line priority="40">Mein Mikrofon schmilzt, und _TEAM_ hebt ab!</line>
  </event>
</commentary>
