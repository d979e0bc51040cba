<commentary>
  <event name="kickoff">
    <line cond="_MI_ = 1 and _DERBY_ = 1" priority="9">Derby day, and no love lost! _PLAYER_ wins the first scramble for _TEAM_.</line>
    <line cond="_MI_ = 1 and _CUP_ = 1" priority="8">The cup tie is under way, and _PLAYER_ comes out of the pile with the ball.</line>
    <line cond="_MI_ = 1" priority="7">[We are under way|The ball is live|Here we go]! _PLAYER_ gets there first for _TEAM_.</line>
    <line cond="_MI_ = 36" priority="7">The second half [begins|starts] with _PLAYER_ claiming the drop.</line>
    <line cond="_MI_ = 71" priority="7">Extra time, and _PLAYER_ still has the legs to win the drop.</line>
    <line cond="_LEAD_ &lt; 0" priority="2">_PLAYER_ snatches the restart. _TEAM_ [want an answer|need a reply].</line>
    <line cond="_LEAD_ &gt; 0" priority="2">_TEAM_ have the lead and now the ball, [thanks to|through] _PLAYER_.</line>
    <line>_PLAYER_ [wins|takes|claims] the [scramble|drop] for _TEAM_.</line>
    <line>Eight go in, and _PLAYER_ comes out with it.</line>
    <line>_PLAYER_ [barges|muscles|shoulders] through to the loose ball.</line>
    <line>The ball drops, and _PLAYER_ is [quickest|strongest|first] to it.</line>
  </event>

  <event name="run">
    <line play="drive" priority="2">_PLAYER_ drives straight [at|through] _RIVAL_.</line>
    <line play="drive" priority="2">No tricks from _PLAYER_: a drive, and a step gained.</line>
    <line play="drive" priority="2">_PLAYER_ puts a shoulder into it and drives on.</line>
    <line play="sweep" priority="2">_PLAYER_ sweeps [round|away from] _RIVAL_ into the next lane.</line>
    <line play="sweep" priority="2">A long, leaning sweep from _PLAYER_.</line>
    <line play="sweep" priority="2">_PLAYER_ swings across the floor, and the defence has to turn.</line>
    <line play="convoy" priority="2">_TEAM_ form a convoy, with _PLAYER_ in the middle of it.</line>
    <line play="convoy" priority="2">_PLAYER_ rides the convoy, and _RIVAL_ cannot get through.</line>
    <line play="convoy" priority="2">Blockers in front, _PLAYER_ behind. Slow, but it works.</line>
    <line play="breakaway" priority="2">_PLAYER_ breaks away from _RIVAL_!</line>
    <line play="breakaway" priority="2">A breakaway! _PLAYER_ [eats up the ground|is gone].</line>
    <line play="breakaway" priority="2">_PLAYER_ sees daylight and [sprints|bolts] for it.</line>
    <line play="breakaway" priority="2">_RIVAL_ gives chase, but _PLAYER_ has the legs.</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ [tears|races] away on the break, with _OPPONENT_ still turning!</line>
    <line cond="_MATCHUP_ = 1" priority="2">_OPPONENT_ show _DEFENCE_, and _PLAYER_'s _PLAY_ is just the answer.</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_, on debut, [carries it forward with no nerves at all|takes the ball and runs].</line>
    <line cond="_DISTANCE_ = 0" priority="3">_PLAYER_ [runs|drives|charges] it right up to the goal mouth!</line>
    <line cond="_DISTANCE_ = 1" priority="3">_PLAYER_ [bursts|powers|breaks] into range!</line>
    <line cond="_DISTANCE_ = 1" priority="3">_PLAYER_ goes past _RIVAL_, and the goal opens up!</line>
    <line cond="_DISTANCE_ &gt;= 8" priority="2">_PLAYER_ [carries|lugs|brings] it out of danger.</line>
    <line cond="_DISTANCE_ = 5" priority="2">_PLAYER_ brings it up to halfway.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ is running on fumes, but [makes the ground|keeps going].</line>
    <line cond="_STREAK_ &gt;= 6" priority="2">On and on go _TEAM_, with _PLAYER_ carrying now.</line>
    <line cond="_MT_ &lt;= 5 and _LEAD_ &lt; 0" priority="3">_PLAYER_ [hurries|races] forward. Time is against _TEAM_.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ [finds|strolls into|jogs into] open space.</line>
    <line cond="_CHALLENGED_ = 0">They all expected the throw, and _PLAYER_ just runs.</line>
    <line>_PLAYER_ [shrugs off|brushes aside|bounces off] _RIVAL_.</line>
    <line>_PLAYER_ [spins|twists|steps] away from _RIVAL_.</line>
    <line>_RIVAL_ [dives|lunges|grabs] and misses. _PLAYER_ is away.</line>
    <line>_PLAYER_ drops a shoulder and [leaves|loses] _RIVAL_.</line>
    <line>_PLAYER_ drags _RIVAL_ along for [a full step|the ride].</line>
    <line>_PLAYER_ tucks it away and [runs|goes|charges].</line>
    <line>[Strong|Good|Hard] running from _PLAYER_.</line>
    <line>_PLAYER_ follows the screen and gains ground.</line>
    <line>_PLAYER_ [skates|cuts|darts] [inside|outside] _RIVAL_.</line>
    <line>_RIVAL_ reads the run, but cannot [hold|stop] _PLAYER_.</line>
    <line>_PLAYER_ keeps it, and [pushes|presses] on for _TEAM_.</line>
    <line>Head down, _PLAYER_ [ploughs|drives] ahead.</line>
  </event>

  <event name="pass">
    <line play="flick" priority="2">A quick flick from _PLAYER_ to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ flicks it [past|round] _RIVAL_ for _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="2">_PLAYER_ banks it off the wall to _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="2">Off the wall from _PLAYER_, and _MATE_ skates on to it.</line>
    <line play="give-and-go" priority="2">_PLAYER_ and _MATE_ work a give and go.</line>
    <line play="give-and-go" priority="2">One, two, and _MATE_ ends up with it. _RIVAL_ is left spinning.</line>
    <line play="cross" priority="2">_PLAYER_ switches play to _MATE_.</line>
    <line play="cross" priority="2">A cross from _PLAYER_, and _MATE_ [takes it in stride|is under it].</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ crosses into the middle for _MATE_.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">_PLAYER_ spreads it out to _MATE_ on the left.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_PLAYER_ spreads it out to _MATE_ on the right.</line>
    <line play="threader" priority="2">_PLAYER_ threads it between two defenders to _MATE_.</line>
    <line play="threader" priority="2">Through the eye of a needle, from _PLAYER_ to _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ [loops|floats|lifts] it over _RIVAL_ to _MATE_.</line>
    <line play="lob" priority="2">Up goes the lob from _PLAYER_, and _MATE_ is there when it comes down.</line>
    <line play="lob" priority="2">_PLAYER_ goes over the top for _MATE_.</line>
    <line play="lob" priority="2">A lob from _PLAYER_ drops just right for _MATE_.</line>
    <line play="comet" priority="2">A comet from _PLAYER_! _MATE_ hauls it in far up the arena.</line>
    <line play="comet" priority="2">_PLAYER_ launches one at the roof, and it finds _MATE_!</line>
    <line play="comet" priority="2">That comet left a trail. _PLAYER_ to _MATE_, over everyone.</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ [springs|releases] _MATE_ on the break!</line>
    <line cond="_MATCHUP_ = 1" priority="2">_DEFENCE_ is the wrong defence for a _PLAY_, and _MATE_ has it from _PLAYER_.</line>
    <line cond="_DEBUT_ = 1" priority="5">A [tidy|confident] ball from the debutant _PLAYER_, to _MATE_.</line>
    <line cond="_DISTANCE_ = 0" priority="3">_PLAYER_ finds _MATE_ right on the goal line!</line>
    <line cond="_DISTANCE_ = 1" priority="3">_PLAYER_ [threads|slides|fires] it to _MATE_, in range!</line>
    <line cond="_DISTANCE_ = 1" priority="3">A chance here: _MATE_ takes _PLAYER_'s pass a step from goal!</line>
    <line cond="_DISTANCE_ &gt;= 8" priority="2">_PLAYER_ [clears|plays out] to _MATE_.</line>
    <line cond="_STREAK_ &gt;= 6" priority="2">_PLAYER_ to _MATE_. _OPPONENT_ cannot get near this.</line>
    <line cond="_MT_ &lt;= 5 and _LEAD_ &gt; 0" priority="3">_PLAYER_ to _MATE_, and the clock is their friend.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ fakes the run, and _MATE_ is [all alone|wide open].</line>
    <line>_PLAYER_ [finds|picks out|feeds] _MATE_.</line>
    <line>_PLAYER_ [zips|whips|drills] it past _RIVAL_, and _MATE_ holds on.</line>
    <line>_MATE_ gets open, and _PLAYER_ [sees it|obliges].</line>
    <line>A [crisp|flat|quick] ball from _PLAYER_ to _MATE_.</line>
    <line>_RIVAL_ gets a fingertip to it, but _MATE_ [gathers|collects].</line>
    <line>_PLAYER_ draws _RIVAL_ in and [releases|slips it to] _MATE_.</line>
    <line>_MATE_ takes _PLAYER_'s pass [in stride|on the move|at full stretch].</line>
    <line>_PLAYER_ looks one way and [throws|flicks it] the other, to _MATE_.</line>
    <line>_TEAM_ move it on: _PLAYER_, then _MATE_.</line>
  </event>

  <event name="goal">
    <line cond="_BREAK_ = 1" priority="11">GOAL! Won and finished in a heartbeat by _PLAYER_! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="5">GOAL! _PLAYER_ finds the ring from a tight angle. _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="20">GOAL! [That is the hat-trick|A hat-trick] for _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ &gt; 3" priority="20">GOAL! Yet another for _PLAYER_, who cannot be stopped! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _MT_ &lt;= 4" priority="22">GOAL! _PLAYER_, in minute _MINUTE_! Surely that is the winner for _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _MT_ &lt;= 4" priority="22">GOAL! _PLAYER_ rescues _TEAM_ at the death! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ &gt;= 2" priority="18">GOAL! What a comeback! _PLAYER_ puts _TEAM_ in front, _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="16">GOAL! A debut to remember for _PLAYER_! _SCORE_.</line>
    <line cond="_DERBY_ = 1 and _LEAD_ = 1" priority="14">GOAL! _PLAYER_ gives _TEAM_ the lead in the derby! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="12">GOAL! _PLAYER_ [with the equaliser|levels it]! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="12">GOAL! All square, and it is _PLAYER_ who does it. _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="11">GOAL! _PLAYER_ [lets fly|tries it] from way out, and in it goes! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="10">GOAL! _PLAYER_ [opens the scoring|strikes first] for _TEAM_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="8">GOAL! A second for _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="6">GOAL! _PLAYER_ pulls one back for _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ &gt;= 4" priority="6">GOAL! _PLAYER_ joins in, and this is a rout. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">GOAL! _PLAYER_ puts _TEAM_ ahead, _SCORE_.</line>
    <line cond="_STREAK_ &gt;= 7" priority="5">GOAL! _PLAYER_ ends a move that went the length of the arena. _SCORE_.</line>
    <line>GOAL! _PLAYER_ [hammers|buries|slams] it past _RIVAL_. _SCORE_.</line>
    <line>GOAL! Made by _MATE_, [finished|taken] by _PLAYER_. _SCORE_.</line>
    <line>GOAL! _PLAYER_ [lights up the ring|makes no mistake]. _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0">GOAL! Nobody saw the shot coming but _PLAYER_. _SCORE_.</line>
  </event>

  <event name="tackle">
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_'s _PLAY_ runs straight into the _DEFENCE_, and _RIVAL_ has it.</line>
    <line play="breakaway" priority="2">_PLAYER_ tries to break away, but _RIVAL_ [runs him down|has the angle].</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">A saving tackle! _RIVAL_ [stops|halts] _PLAYER_ just short of range.</line>
    <line cond="_DISTANCE_ &gt;= 8" priority="3">Trouble! _RIVAL_ [robs|strips] _PLAYER_ in front of goal.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ has nothing left, and _RIVAL_ takes it away.</line>
    <line>_RIVAL_ [flattens|levels|floors] _PLAYER_ and takes the ball.</line>
    <line>_PLAYER_ runs straight into _RIVAL_. [Turnover|Ball lost].</line>
    <line>_RIVAL_ [times|judges] the tackle on _PLAYER_ perfectly.</line>
    <line>Sparks fly as _RIVAL_ [rips|tears] it from _PLAYER_.</line>
    <line>_RIVAL_ wraps up _PLAYER_, and _OPPONENT_ have it.</line>
  </event>

  <event name="pass_blocked">
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ is made to stop a _PLAY_. _RIVAL_ takes it off _PLAYER_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ were waiting for that in their _DEFENCE_, and _RIVAL_ cuts it out.</line>
    <line play="lob" priority="2">_PLAYER_'s lob hangs too long, and _RIVAL_ gets under it.</line>
    <line play="comet" priority="2">_PLAYER_ goes for the comet, and it comes down on _RIVAL_.</line>
    <line play="cross" priority="2">_RIVAL_ steps into the path of _PLAYER_'s cross.</line>
    <line cond="_DISTANCE_ &gt;= 8" priority="3">A dreadful place to lose it! _RIVAL_ picks off _PLAYER_.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_MATE_ would have been in, but _RIVAL_ [cuts it out|gets there].</line>
    <line>_RIVAL_ [reads|picks off|intercepts] _PLAYER_'s pass.</line>
    <line>_PLAYER_ looks for _MATE_ and finds _RIVAL_.</line>
    <line>_RIVAL_ steps in front of _MATE_ and [takes it|steals it].</line>
    <line>_RIVAL_ [swats|bats] the pass down and gathers it for _OPPONENT_.</line>
    <line>[Loose|Careless] from _PLAYER_, and _RIVAL_ pounces.</line>
  </event>

  <event name="shot_blocked">
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ shoots into the _DEFENCE_, and it comes off _RIVAL_.</line>
    <line cond="_LANE_ != 0" priority="2">_PLAYER_ tries it from the flank, and _RIVAL_ closes the angle.</line>
    <line cond="_MT_ &lt;= 5 and _LEAD_ &gt;= -1 and _LEAD_ &lt;= 0" priority="6">That was the chance! _RIVAL_ denies _PLAYER_ with time almost up.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ shoots from too far out, and _RIVAL_ has it covered.</line>
    <line cond="_DISTANCE_ = 0" priority="3">From point-blank range, and somehow _RIVAL_ stops _PLAYER_!</line>
    <line>_PLAYER_ shoots… [blocked|stopped] by _RIVAL_!</line>
    <line>_RIVAL_ [leaps|dives|stretches] to deny _PLAYER_!</line>
    <line>_PLAYER_ lets fly, and _RIVAL_ takes it full on the [chest|visor].</line>
    <line>A [huge|fine] block by _RIVAL_ keeps _PLAYER_ out.</line>
  </event>

  <event name="shot_missed">
    <line cond="_MT_ &lt;= 5 and _LEAD_ &gt;= -1 and _LEAD_ &lt;= 0" priority="6">_PLAYER_ has the goal at his mercy, with time almost up… and misses!</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ tries his luck from three steps, and it [sails wide|never comes close].</line>
    <line cond="_DISTANCE_ = 1" priority="3">From one step out, _PLAYER_ [puts it wide|throws it over]! He cannot believe it.</line>
    <line>_PLAYER_ shoots… [just wide|off the rim]! _RIVAL_ brings it away.</line>
    <line>_PLAYER_ beats the defence, but not the ring. _RIVAL_ collects.</line>
    <line>[Wide|High] from _PLAYER_, and _OPPONENT_ breathe again.</line>
  </event>

  <event name="rebound">
    <line>It rebounds to _PLAYER_! _TEAM_ still have it.</line>
    <line>_PLAYER_ is first to the loose ball.</line>
    <line>The block drops kindly for _PLAYER_, and the danger is not over.</line>
    <line>_PLAYER_ [follows up|pounces on the rebound].</line>
  </event>

  <event name="fast_break">
    <line>_OPPONENT_ are caught forward, and _PLAYER_ is away!</line>
    <line>Fast break! _PLAYER_ has open floor ahead.</line>
    <line>_PLAYER_ looks up, and there is nobody home.</line>
    <line>_TEAM_ [pour|stream] forward on the break.</line>
    <line>Now _OPPONENT_ must scramble back.</line>
  </event>

  <event name="instruction">
    <line>A change of plan: _TEAM_ will now _TACTIC_.</line>
    <line>Word comes from the bench: _TEAM_ are to _TACTIC_.</line>
    <line>_TEAM_ have been told to _TACTIC_.</line>
  </event>

  <event name="foul">
    <line>_RIVAL_ [trips|holds|clatters] _PLAYER_. Foul, and _TEAM_ keep the ball.</line>
    <line>The whistle goes: _RIVAL_ was [late|high] on _PLAYER_.</line>
    <line cond="_DERBY_ = 1" priority="3">Derby tempers! _RIVAL_ goes through _PLAYER_, and it is a foul.</line>
  </event>

  <event name="penalty_scored">
    <line>_PLAYER_ [scores|beats _RIVAL_|holds steady and scores]. _SCORE_.</line>
    <line>In it goes from _PLAYER_! _SCORE_.</line>
  </event>
  <event name="penalty_saved">
    <line>_RIVAL_ [stops|saves|blocks] _PLAYER_'s penalty!</line>
    <line>_PLAYER_ throws, and _RIVAL_ [is equal to it|guesses right]!</line>
  </event>

  <event name="rotation">
    <line cond="_DEBUT_ = 1" priority="4">A first outing for _PLAYER_, on for _MATE_.</line>
    <line>_PLAYER_ [comes on|is on|jumps in] for _MATE_.</line>
    <line>_MATE_ [takes a breather|heads for the bench|is spent]; _PLAYER_ is on.</line>
    <line>Fresh legs: _PLAYER_ for _MATE_.</line>
    <line>_MATE_ tags _PLAYER_ in.</line>
    <line>_PLAYER_ [relieves|takes over from] _MATE_.</line>
  </event>
  <event name="substitution">
    <line>Substitution for _TEAM_: _PLAYER_ replaces _MATE_.</line>
    <line>_TEAM_ turn to _PLAYER_, and _MATE_'s match is over.</line>
  </event>
  <event name="replacement">
    <line>_PLAYER_ [takes|fills] _MATE_'s place for _TEAM_.</line>
  </event>

  <event name="style">
    <line cond="_VALUE_ = 2" priority="2">_TEAM_ throw everyone forward: all-out attack.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ pull up the drawbridge: all-out defence.</line>
    <line>_TEAM_ [change|switch] their style to _TACTIC_.</line>
  </event>
  <event name="boost">
    <line cond="_VALUE_ = 1">_TEAM_ [turn on|light] the boost.</line>
    <line cond="_VALUE_ = 0">_TEAM_ go back to normal power.</line>
    <line cond="_VALUE_ = -1">_TEAM_ ease off to save their legs.</line>
  </event>
  <event name="shape">
    <line>_TEAM_ [shift|move|change] to a _TACTIC_.</line>
  </event>
  <event name="threshold">
    <line>_TEAM_ will now change players at _TACTIC_ energy.</line>
  </event>

  <event name="booking">
    <line>_PLAYER_ is [booked|shown the yellow light] for that.</line>
  </event>
  <event name="sent_off">
    <line>_PLAYER_ is SENT OFF! _TEAM_ must make do with a bot.</line>
  </event>
  <event name="injury">
    <line cond="_VALUE_ &gt;= 14" priority="2">_PLAYER_ is down, and it looks a bad one.</line>
    <line>_PLAYER_ is hurt and cannot go on.</line>
  </event>
  <event name="surge">
    <line cond="_VALUE_ = 0">The ball crackles: a shock surge lifts _TEAM_!</line>
    <line cond="_VALUE_ = 1">A strong surge! The lights dim, and _TEAM_ are glowing!</line>
    <line cond="_VALUE_ = 2">A GREAT SURGE! You may never see another. Nothing can stop _TEAM_ now!</line>
  </event>

  <event name="half_time">
    <line cond="_LEAD_ = 0">Half-time, with nothing between them: _SCORE_.</line>
    <line cond="_LEAD_ &gt; 0">Half-time: _SCORE_, and _TEAM_ have the upper hand.</line>
  </event>
  <event name="extra_time">
    <line>They cannot be parted. Ten minutes of extra time!</line>
  </event>
  <event name="shoot_out">
    <line>Still level, so it goes to a shoot-out.</line>
  </event>
  <event name="full_time">
    <line cond="_MI_ = 80 and _LEAD_ = 0" priority="5">It is over, and _TEAM_ have held their nerve: _SCORE_.</line>
    <line cond="_LEAD_ &gt; 0 and _WORST_ &gt;= 2" priority="4">Full time: _SCORE_, and a famous comeback by _TEAM_.</line>
    <line cond="_LEAD_ &gt; 0 and _DERBY_ = 1" priority="3">Full time: _SCORE_. The bragging rights go to _TEAM_.</line>
    <line cond="_LEAD_ &gt; 0">Full time: _SCORE_. _TEAM_ [come out on top|have done it].</line>
    <line cond="_LEAD_ = 0">Full time, and honours are even: _SCORE_.</line>
  </event>
</commentary>
