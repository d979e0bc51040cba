<commentary>
  <!-- A line is Ilo Seraris, who calls the play. A remark is Krag Torund, who remembers. See docs/modding/commentary.md.
       Neighbours take turns, so keep the wordings of one situation together, in threes. -->
  <event name="kickoff" turns="3">
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="12">The cup final is under way, and _PLAYER_ has the ball!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="12">One match for the cup, and _PLAYER_ takes the drop for _TEAM_!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="12">The ball drops like an anvil at the Core, and _PLAYER_ has it.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="12">We are live at the heart of the galaxy! First ball to _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">Derby day, and no love lost! _PLAYER_ wins the first scramble for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">The derby is live, and _PLAYER_ is first into the fight.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">Hear that? That is a derby. _PLAYER_ takes the drop for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">The cup tie is under way, and _PLAYER_ comes out of the pile with the ball.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">First leg, first drop, and it goes to _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">Two matches to settle this tie. _PLAYER_ starts the first for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">The second leg is live, and _PLAYER_ has it for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">One of these two leaves the cup today. _PLAYER_ takes the drop.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">Back for the second leg, and _PLAYER_ wins the first scramble.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">[We are under way|The ball is live|Here we go]! _PLAYER_ gets there first for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">_TEAM_ against _OPPONENT_, and the first ball belongs to _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Rigs lit, ball charged, and _PLAYER_ wins the opening drop!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">We are live at _GROUND_, and _PLAYER_ takes the drop.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Welcome to _WORLD_! _PLAYER_ has the first ball for _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">The ball falls at _GROUND_, and _PLAYER_ starts us off.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">The second half [begins|starts] with _PLAYER_ claiming the drop.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Back out at _SCORE_, and _PLAYER_ wins the scramble.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Rigs recharged, second half, and _PLAYER_ has it for _TEAM_.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">We go again, and _PLAYER_ is first to the ball.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">_TEAM_ have the first ball of the second half, through _PLAYER_.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">The break is over. _PLAYER_ takes the drop at _SCORE_.</line>
    <line cond="_PERIOD_ = 3 and _INTO_ = 1" priority="12">Extra time, and _PLAYER_ still has the legs to win the drop.</line>
    <line cond="_PERIOD_ = 3 and _INTO_ = 1" priority="12">Into extra time we go, with _PLAYER_ on the ball.</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">_PLAYER_ grabs the drop. _TEAM_ must hurry!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">One behind, the clock running out, and _PLAYER_ has the ball!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">_PLAYER_ wins it back for one more charge. _MT_ minutes left!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">Level, _MT_ minutes left, and _PLAYER_ wins a huge drop!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">Both sides wanted that ball badly. _PLAYER_ has it!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">_PLAYER_ takes the restart, and there is time for one more.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">_PLAYER_ snatches the restart. _TEAM_ need a reply.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">Stung, _TEAM_ come straight back through _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">_PLAYER_ wins the drop and waves _TEAM_ forward.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">_TEAM_ have the lead and now the ball, [thanks to|through] _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">First the goal, now the drop. _PLAYER_ keeps _TEAM_ rolling.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">No rest for _OPPONENT_: _PLAYER_ takes the restart too.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">_PLAYER_ takes the drop, with _TEAM_ a long way back.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">A small win for _TEAM_: _PLAYER_ gets the restart.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">They are _LEAD_ behind, and _PLAYER_ still dives into the pile for it.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">All level, and _PLAYER_ wins the restart.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">Nothing between them, and the drop goes to _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">Back to the middle at _SCORE_. _PLAYER_ has it.</line>
    <line>_PLAYER_ [wins|takes|claims] the [scramble|drop] for _TEAM_.</line>
    <line>Eight go in, and _PLAYER_ comes out with it.</line>
    <line>_PLAYER_ [barges|muscles|shoulders] through to the loose ball.</line>
    <line>The ball drops, and _PLAYER_ is [quickest|strongest|first] to it.</line>
    <line>A crash of rigs in the middle, and it is _PLAYER_'s ball.</line>
    <line>_PLAYER_ plucks it out of the crush.</line>
    <line>Down it comes, spitting sparks, and _PLAYER_ hangs on.</line>
    <line>_TEAM_ ball. _PLAYER_ wanted it more.</line>
    <line>_PLAYER_ times his charge and takes the drop.</line>
    <line>Elbows everywhere! _PLAYER_ wriggles out with it.</line>
    <line>_PLAYER_ gets a glove to the drop, and then both.</line>
    <line>The scramble breaks open, and there is _PLAYER_.</line>
    <line>_PLAYER_ beats seven others to it.</line>
    <line>From the middle, _PLAYER_ sets off for _TEAM_.</line>
    <line>_OPPONENT_ are a blink late, and _PLAYER_ has the drop.</line>
    <line>_PLAYER_ digs it out for _TEAM_.</line>
    <line>Up it goes, down it comes, and _PLAYER_ owns it.</line>
    <line>The pack closes, but _PLAYER_ already has it.</line>
    <line>_PLAYER_ snaps it up at halfway.</line>
    <line>That drop had _PLAYER_'s name on it.</line>
    <line>_PLAYER_ leans in hardest, and the ball is his.</line>

    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="20" topic="occasion">One match, no second leg, nobody's home ground. I played in one final, and I can still smell it.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="20" topic="occasion">A whole cup run comes down to this. The odds give _TEAM_ _ODDS_%, and finals have never read the odds.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="20" topic="occasion">The gravity here leaves less to luck. The better side wins at the Core, and it is usually the machines.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="20" topic="occasion">Only a champion gets to play here, and only once a season. I never did. My knees are grateful.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ > 0 and _LEAD_ &lt;= 2" priority="16" topic="tie">_TEAM_ bring a lead of _LEAD_ from the first leg. Enough to make you careful, not enough to make you safe.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ > 0 and _LEAD_ &lt;= 2" priority="16" topic="tie">The first leg left _TEAM_ ahead by _LEAD_. Sit on a lead that size and it hatches into something nasty.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt; 0 and _LEAD_ >= -2" priority="16" topic="tie">_TEAM_ start behind by _LEAD_ from the first leg. A draw today is just a slow way of going out.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt; 0 and _LEAD_ >= -2" priority="16" topic="tie">The first leg put _TEAM_ behind by _LEAD_, so their clock started running before ours did.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ >= 3" priority="16" topic="tie">_TEAM_ are _LEAD_ up from the first leg. They had only to catch the right shuttle.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt;= -3" priority="16" topic="tie">_TEAM_ are _LEAD_ down from the first leg. I have seen that turned round once, and nobody believes me.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ = 0" priority="16" topic="tie">The first leg was drawn, so all that travel settled nothing. Whoever wins today goes through.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ = 0 and _WASZONE_ = -1" priority="15" topic="stakes">Last round, and _TEAM_ start it _WAS_, in a relegation place. I have been in that dressing room. Nobody eats.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ = 0 and _WAS_ = 1" priority="15" topic="stakes">_TEAM_ start the last round on top. All season to get there, and one afternoon to stay.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = -1" priority="14" topic="stakes">_TEAM_ came in _WAS_, in a relegation place, with _ROUNDSLEFT_ rounds after this. Pretty can wait.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = -1" priority="14" topic="stakes">Only _ROUNDSLEFT_ rounds after today, and _TEAM_ are _WAS_. That is a place you go down from.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = 1" priority="14" topic="stakes">_TEAM_ came in _WAS_, with _ROUNDSLEFT_ rounds after this. The air is thin up there, and everyone is aiming at you.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = 1" priority="14" topic="stakes">There are _ROUNDSLEFT_ rounds after today, and _TEAM_ are _WAS_. This is when a good season starts to weigh something.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">_TEAM_ have won _RUN_ in a row. On a run like that I never washed my rig. Nobody marked me closely.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">That is a side with _RUN_ straight wins behind it. _TEAM_ have forgotten what the other thing feels like.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">_TEAM_ arrive on _RUN_ wins running. It does not make you faster, but it does make you early.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">_TEAM_ have lost _RUN_ in a row. By now they are all blaming the skates.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">It is _RUN_ defeats running for _TEAM_. I had a spell like that. We tried a new song. It did not help.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">_TEAM_ come here off _RUN_ straight defeats. The next win will be ugly, and they will love it.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">_TEAM_ won the last meeting _LASTSCORE_. _OPPONENT_ will say they have forgotten. They have not.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">It was _LASTSCORE_ to _TEAM_ last time these two met. Expect a few old bruises to be revisited.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">Last time, _TEAM_ beat this lot _LASTSCORE_. The trouble with that is, they have seen your plan.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">_TEAM_ lost the last meeting _LASTSCORE_. I kept a list of those, inside my helmet.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">_OPPONENT_ won _LASTSCORE_ last time. A good coach will have played _TEAM_ that recording until they begged.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">_TEAM_ owe this lot a beating: it went _LASTSCORE_ against them last time.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">These two drew _LASTSCORE_ last time. An argument left unfinished.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">It was _LASTSCORE_ when they last met, and both went home feeling robbed.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">Their last meeting ended _LASTSCORE_. I dislike draws. All those bruises, and nobody to blame.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">The odds give _TEAM_ _ODDS_%. I have got out of worse, but I had bigger friends.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">_TEAM_ win this _ODDS_% of the time, say the calculators. No calculator ever took a shoulder.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">Only _ODDS_% for _TEAM_ before the drop. Good. Nothing loosens the arm like being written off.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">_TEAM_ are _ODDS_% to win this. Nothing to gain and plenty to explain, that is a favourite's day.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">The odds say _ODDS_% for _TEAM_. I always hated being favourite. It makes the young ones sleepy.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">They make _TEAM_ _ODDS_% to win. Now they have only to go and do it.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">These two are rivals, and the table has nothing to do with it. I lost this tusk in a derby, and we won, so fair trade.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">Lose to anyone else and it lasts a week. Lose to your rivals, and your own barber brings it up.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">_TEAM_ and _OPPONENT_ cannot stand each other. It is the most honest thing in the sport.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">Goals over both legs count, so there is no such thing as a harmless one today.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">Nobody wins a tie in the first leg, but I have seen plenty lost there.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">A first leg is only a long first half. Whatever they concede today, they carry to the second.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">_TEAM_ led this by _BEST_. The worst part is skating back to the middle and not looking at each other.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">A lead of _BEST_, all gone. _TEAM_ stopped doing the dull things, and the dull things were the lead.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">_TEAM_ were _BEST_ ahead. You could see them spending the win bonus.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = -1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">As it stands, _TEAM_ drop to _PLACE_, and that is a relegation place. You feel that in your stomach first.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = -1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">_TEAM_ were safe this morning. On this score they are _PLACE_, and _PLACE_ goes down.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = 0 and _WASZONE_ = 1 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">_TEAM_ were _WAS_ this morning, and this score makes them _PLACE_. Months to climb, an hour to fall.</remark>
  </event>

  <event name="run" turns="3">
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ [tears|races] away on the break, with _OPPONENT_ still turning!</line>
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ carries the break himself, skates screaming!</line>
    <line cond="_BREAK_ = 1" priority="6">Acres of floor on the break, and _PLAYER_ takes it all!</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_, on debut, carries it forward with no nerves at all.</line>
    <line cond="_DEBUT_ = 1" priority="5">The newcomer _PLAYER_ shows what his skates can do.</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_ takes it on himself, in his first match for the club.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ [hurries|races] forward. Time is against _TEAM_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ goes flat out, with the clock running out on _TEAM_!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">Nothing clever now! _PLAYER_ hauls _TEAM_ up the floor.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ hugs the ball and skates some more time away.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">Every stride by _PLAYER_ is a second that _OPPONENT_ cannot have.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ keeps it to himself. _TEAM_ like this score.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">_PLAYER_ keeps skating, whatever the scoreboard says.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">A run for pride from _PLAYER_.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">_PLAYER_ gives the fans of _TEAM_ something to clap.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ [bursts|powers] right up to the ring!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ goes past _RIVAL_, and the ring opens up!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ carries it to the doorstep!</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ is running on fumes, but makes the ground.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_'s rig is flickering, and still he goes.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Heavy legs, but _PLAYER_ gets there.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_OPPONENT_ show _DEFENCE_, and _PLAYER_'s _PLAY_ is just the answer.</line>
    <line cond="_MATCHUP_ = 1" priority="2">A _PLAY_ against the _DEFENCE_: _PLAYER_ picks the right lock.</line>
    <line cond="_MATCHUP_ = 1" priority="2">The _DEFENCE_ has no answer to that _PLAY_ from _PLAYER_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">The _DEFENCE_ should stop a _PLAY_. Nobody told _PLAYER_!</line>
    <line cond="_MATCHUP_ = -1" priority="2">Right call by _OPPONENT_, and _PLAYER_ comes through it anyway.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ takes a _PLAY_ into the _DEFENCE_, and lives!</line>
    <line play="drive" priority="2">_PLAYER_ drives straight through _RIVAL_.</line>
    <line play="drive" priority="2">No tricks from _PLAYER_: a drive, and ground gained.</line>
    <line play="drive" priority="2">_PLAYER_ puts a shoulder into it and drives on.</line>
    <line play="drive" priority="2">Down goes _RIVAL_! _PLAYER_ never changed course.</line>
    <line play="drive" priority="2">_PLAYER_ lowers his helmet, and _RIVAL_ is on his back.</line>
    <line play="drive" priority="2">Crunch! _PLAYER_ leaves _RIVAL_ sliding on the floor.</line>
    <line play="drive" priority="2">Head down, _PLAYER_ ploughs ahead.</line>
    <line play="drive" priority="2">_RIVAL_ stands his ground. _PLAYER_ removes him from it.</line>
    <line play="drive" priority="2">_PLAYER_ goes up the floor like an ore freighter.</line>
    <line play="drive" priority="2">_PLAYER_ bowls _RIVAL_ over and keeps going.</line>
    <line play="drive" priority="2">The shortest way is straight on, and _PLAYER_ takes it.</line>
    <line play="drive" priority="2">Rig meets rig, and it is _RIVAL_ who falls. On goes _PLAYER_.</line>
    <line play="drive" priority="2">_PLAYER_ flattens _RIVAL_ without slowing!</line>
    <line play="drive" priority="2">Full power to the skates, and _PLAYER_ drives.</line>
    <line play="drive" priority="2">_RIVAL_ will feel that tomorrow. _PLAYER_ drives on.</line>
    <line play="drive" priority="2">_PLAYER_ tucks it under one arm and charges.</line>
    <line play="drive" priority="2">_PLAYER_ sends _RIVAL_ sprawling!</line>
    <line play="drive" priority="2">A battering drive from _PLAYER_.</line>
    <line play="sweep" priority="2">_PLAYER_ sweeps round _RIVAL_ into the next lane.</line>
    <line play="sweep" priority="2">A long, leaning sweep from _PLAYER_.</line>
    <line play="sweep" priority="2">_PLAYER_ swings across the floor, and the defence has to turn.</line>
    <line play="sweep" priority="2">_PLAYER_ bends his run, and _RIVAL_ clutches at air.</line>
    <line play="sweep" priority="2">_PLAYER_ takes the long way round _RIVAL_, and it is quicker.</line>
    <line play="sweep" priority="2">One smooth arc, and _PLAYER_ is in a new lane.</line>
    <line play="sweep" priority="2">_PLAYER_ slingshots round _RIVAL_!</line>
    <line play="sweep" priority="2">_PLAYER_ tips on to his edges and carves away.</line>
    <line play="sweep" priority="2">_RIVAL_ goes straight, _PLAYER_ goes round.</line>
    <line play="sweep" priority="2">_PLAYER_ puts _RIVAL_ in orbit behind him.</line>
    <line play="sweep" priority="2">A glove almost on the floor as _PLAYER_ banks through the turn.</line>
    <line play="sweep" priority="2">_PLAYER_ curls past _RIVAL_, just out of reach.</line>
    <line play="sweep" priority="2">_PLAYER_ draws a half-moon across the floor.</line>
    <line play="sweep" priority="2">_RIVAL_ is left facing the wrong way by _PLAYER_'s sweep.</line>
    <line play="sweep" priority="2">Lovely edges from _PLAYER_, sweeping across and on.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">_PLAYER_ sweeps in off the wall, into the middle.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">_PLAYER_ curves inside _RIVAL_ and takes the centre.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">In from the flank swoops _PLAYER_.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">_PLAYER_ sweeps out to the left.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">_PLAYER_ peels away to the left wall.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">Round _RIVAL_ and down the left goes _PLAYER_.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">_PLAYER_ swings wide to the right.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">_PLAYER_ rounds _RIVAL_ and finds room on the right.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">Out to the right wall curves _PLAYER_.</line>
    <line play="convoy" priority="2">_TEAM_ form a convoy, with _PLAYER_ at the back of it.</line>
    <line play="convoy" priority="2">_PLAYER_ rides the convoy, and _RIVAL_ cannot get through.</line>
    <line play="convoy" priority="2">Blockers in front, _PLAYER_ behind. Slow, but it works.</line>
    <line play="convoy" priority="2">Two rigs clear the road for _PLAYER_.</line>
    <line play="convoy" priority="2">_RIVAL_ bounces off the escort, and _PLAYER_ rolls on.</line>
    <line play="convoy" priority="2">_PLAYER_ travels first class, behind two blockers.</line>
    <line play="convoy" priority="2">The convoy grinds forward, and _PLAYER_ has not been touched.</line>
    <line play="convoy" priority="2">_RIVAL_ can see _PLAYER_. He just cannot reach him.</line>
    <line play="convoy" priority="2">Shoulder to shoulder go the blockers, and _PLAYER_ follows.</line>
    <line play="convoy" priority="2">_PLAYER_ tucks in behind his escort.</line>
    <line play="convoy" priority="2">Two hulls ahead, and _PLAYER_ with the cargo.</line>
    <line play="convoy" priority="2">_RIVAL_ hunts for a way into the convoy. There is none.</line>
    <line play="convoy" priority="2">_TEAM_ close ranks and walk _PLAYER_ up the floor.</line>
    <line play="convoy" priority="2">_PLAYER_ sits in the slipstream of two blockers.</line>
    <line play="convoy" priority="2">The escort shoves _RIVAL_ aside, and _PLAYER_ says thank you.</line>
    <line play="convoy" priority="2">A moving barricade, with _PLAYER_ safe behind it.</line>
    <line play="convoy" priority="2">_PLAYER_ points, two team-mates lead, and the convoy rolls.</line>
    <line play="convoy" priority="2">_RIVAL_ meets the blockers first, and _PLAYER_ slips by.</line>
    <line play="convoy" priority="2">The convoy holds, and _PLAYER_ gains ground.</line>
    <line play="convoy" priority="2">Three of _TEAM_ in formation, and _PLAYER_ has the ball.</line>
    <line play="convoy" priority="2">_PLAYER_ lets the blockers take the bruises.</line>
    <line play="breakaway" priority="2">_PLAYER_ breaks away from _RIVAL_!</line>
    <line play="breakaway" priority="2">A breakaway! _PLAYER_ [eats up the floor|is gone].</line>
    <line play="breakaway" priority="2">_PLAYER_ sees daylight and bolts for it.</line>
    <line play="breakaway" priority="2">_RIVAL_ gives chase, but _PLAYER_ has the legs.</line>
    <line play="breakaway" priority="2">_PLAYER_ lights his skates, and _RIVAL_ shrinks behind him!</line>
    <line play="breakaway" priority="2">Off goes _PLAYER_ like a launch!</line>
    <line play="breakaway" priority="2">_RIVAL_ is chasing a vapour trail. _PLAYER_ is away!</line>
    <line play="breakaway" priority="2">Pure speed from _PLAYER_!</line>
    <line play="breakaway" priority="2">It is a race, and _PLAYER_ beats _RIVAL_ by a length!</line>
    <line play="breakaway" priority="2">_PLAYER_ opens the throttle, and the floor flies by.</line>
    <line play="breakaway" priority="2">Catch him if you can! _RIVAL_ cannot catch _PLAYER_.</line>
    <line play="breakaway" priority="2">_PLAYER_ hits escape speed!</line>
    <line play="breakaway" priority="2">_PLAYER_ pulls clear of _RIVAL_ with every stride.</line>
    <line play="breakaway" priority="2">A crouch, a surge of the skates, and _PLAYER_ is off!</line>
    <line play="breakaway" priority="2">_RIVAL_ reaches for _PLAYER_ and gets a handful of wind.</line>
    <line play="breakaway" priority="2">The walls are a blur for _PLAYER_!</line>
    <line play="breakaway" priority="2">_PLAYER_ burns _RIVAL_ for pace!</line>
    <line play="breakaway" priority="2">_PLAYER_ streaks up the floor for _TEAM_!</line>
    <line play="breakaway" priority="2">All _RIVAL_ can read is the number on _PLAYER_'s back.</line>
    <line play="breakaway" priority="2">One burst, and _PLAYER_ has changed the whole picture.</line>
    <line play="breakaway" priority="2">_PLAYER_ outskates _RIVAL_, and makes it look easy.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ [carries|lugs|brings] it out from deep.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ skates it away from his own ring.</line>
    <line cond="_DISTANCE_ >= 7">A long way to go yet, but _PLAYER_ makes a start.</line>
    <line cond="_DISTANCE_ = 5">_PLAYER_ brings it up to halfway.</line>
    <line cond="_DISTANCE_ = 5">_PLAYER_ reaches the middle of the floor.</line>
    <line cond="_DISTANCE_ = 5">Halfway, and _PLAYER_ still has it.</line>
    <line cond="_STREAK_ >= 4">On and on go _TEAM_, with _PLAYER_ carrying now.</line>
    <line cond="_STREAK_ >= 4">_OPPONENT_ still cannot get it back. _PLAYER_ runs again.</line>
    <line cond="_STREAK_ >= 4">The move rolls on through _PLAYER_.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ [finds|glides into] open space.</line>
    <line cond="_CHALLENGED_ = 0">Nobody comes to meet _PLAYER_, so on he goes.</line>
    <line cond="_CHALLENGED_ = 0">Free floor for _PLAYER_, and he helps himself.</line>
    <line>_PLAYER_ gets the better of _RIVAL_ and skates on.</line>
    <line>_RIVAL_ [dives|lunges|grabs] and misses. _PLAYER_ is away.</line>
    <line>_RIVAL_ reads the run, but cannot [hold|stop] _PLAYER_.</line>
    <line>_PLAYER_ tucks it away and [runs|goes].</line>
    <line>[Strong|Good|Hard] skating from _PLAYER_.</line>
    <line>_PLAYER_ keeps it, and [pushes|presses] on for _TEAM_.</line>
    <line>_PLAYER_ is past _RIVAL_.</line>
    <line>_RIVAL_ has a go, and _PLAYER_ still has the ball.</line>
    <line>_PLAYER_ leaves _RIVAL_ behind.</line>
    <line>_PLAYER_ carries, and _OPPONENT_ give ground.</line>
    <line>Forward goes _PLAYER_, the ball fizzing in his glove.</line>
    <line>_PLAYER_ backs his own skates, and he is right.</line>
    <line>More floor for _TEAM_, won by _PLAYER_.</line>
    <line>No pass from _PLAYER_. He takes it up himself.</line>
    <line>_PLAYER_ hums up the floor.</line>

    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">That is _DUELSWON_ times _PLAYER_ has beaten _RIVAL_, with nothing back. I would ask to be beamed somewhere else.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_RIVAL_ has met _PLAYER_ _DUELSWON_ times and lost them all. He will see him in his sleep.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">It is _DUELSWON_ to nothing for _PLAYER_ against _RIVAL_. Somebody should go and help the poor creature.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">_PLAYER_ and _RIVAL_ again: _DUELSWON_ to _PLAYER_, _DUELSLOST_ to _RIVAL_. I would pay to watch just those two.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">These two keep finding each other. _PLAYER_ has won _DUELSWON_ and _RIVAL_ _DUELSLOST_, and neither is finished.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">A private war, that. It stands at _DUELSWON_ for _PLAYER_ and _DUELSLOST_ for _RIVAL_.</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">The _PLAY_ has worked _PLAYWON_ times out of _PLAYWON_ for _TEAM_. Why would they stop?</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">_OPPONENT_ have yet to stop the _PLAY_, and that is _PLAYWON_ of them. It is not a secret any more.</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">That makes _PLAYWON_ for the _PLAY_, without a failure. In my day someone would have sat on him by now.</remark>
    <remark play="drive" cond="_PLAYWON_ >= 4" priority="5" topic="working">That is _PLAYWON_ drives that _TEAM_ have landed. Proper Shockball. I may weep.</remark>
    <remark play="convoy" cond="_PLAYWON_ >= 4" priority="5" topic="working">The convoy has come off _PLAYWON_ times for _TEAM_. Nobody thanks the blockers, so I will.</remark>
    <remark play="breakaway" cond="_PLAYWON_ >= 4" priority="5" topic="working">_TEAM_ have got away on _PLAYWON_ breakaways. If you cannot catch them, stand further back.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ used to play for _OPPONENT_. He knows which of them hates turning.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_OPPONENT_ had _PLAYER_ once, and let him go. He is skating as if he remembers.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ against his old club. You say it is just another match, and you polish your rig twice.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ is _AGE_, and still carrying it himself. At that age I carried only opinions.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">At _AGE_, _PLAYER_ has lost a little speed and learned where the short cuts are.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ is _AGE_. He will need two days and a hot tank after that run.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">_PLAYER_ is _AGE_. I have gloves older than that, and they never moved so well.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">Only _AGE_, _PLAYER_. Nobody has told him yet how much this can hurt.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">_PLAYER_ takes them on at _AGE_ years old. At that age I was still growing into my horns.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">_PLAYER_ gets through there _CHANCE_% of the time. He does not know that, and I would not tell him.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">That run was _CHANCE_% to work. _RIVAL_ did everything right, and it is no comfort.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">I make that _CHANCE_% for _PLAYER_. Bad idea, beautifully done.</remark>
    <remark play="drive" cond="_SPECIES_ = 2 and _CHALLENGED_ = 1" priority="3" topic="species">An Oruun on the drive. _PLAYER_ is doing what our mothers raised us for.</remark>
    <remark play="drive" cond="_SPECIES_ = 3 and _CHALLENGED_ = 1" priority="3" topic="species">A Sylphid knocking people over! _PLAYER_ is a disgrace to your kind, Ilo. I like him.</remark>
    <remark play="sweep" cond="_SPECIES_ = 5" priority="3" topic="species">_PLAYER_ turns as if he were still under water. It is the fins. I never laid a glove on a Nerevi.</remark>
    <remark play="breakaway" cond="_SPECIES_ = 4" priority="3" topic="species">You hear a Kithrax before you see him, a sort of clicking. With _PLAYER_, by then it is too late.</remark>
    <remark play="breakaway" cond="_SPECIES_ = 2 and _CHALLENGED_ = 1" priority="3" topic="species">_PLAYER_ is an Oruun, and he just won a race. They are feeding the calves something new.</remark>
    <remark play="sweep" cond="_SPECIES_ = 6" priority="3" topic="species">_PLAYER_ is Ferrow, and that curve was worked out to six places. I used to just lean.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">_PLAYER_ did that on _ENERGY_ energy. The rig feels like wet rock by then.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">_PLAYER_ is down to _ENERGY_ energy. He is listening for that beam like a dinner bell.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">Only _ENERGY_ energy left in _PLAYER_, and he chose to run. Brave, or he cannot read the gauge.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">No goal for _QUIET_ minutes. You call it dull, Ilo. I call it Guards earning their pay.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">We have gone _QUIET_ minutes without a goal. The next one will feel like two.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">That is _QUIET_ minutes since anyone lit a ring, and I have enjoyed every one.</remark>
  </event>

  <event name="pass" turns="3">
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ [springs|releases] _MATE_ on the break!</line>
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ to _MATE_, before _OPPONENT_ can turn round!</line>
    <line cond="_BREAK_ = 1" priority="6">The break is flying: _PLAYER_, and now _MATE_!</line>
    <line cond="_DEBUT_ = 1" priority="5">A [tidy|confident] ball from the debutant _PLAYER_, to _MATE_.</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_, new to these colours, finds _MATE_ as if by habit.</line>
    <line cond="_DEBUT_ = 1" priority="5">The newcomer _PLAYER_ gets _MATE_ moving.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ to _MATE_, and _TEAM_ have to hurry!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ finds _MATE_. Time is running out!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">Quickly now! _PLAYER_ gets it to _MATE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ to _MATE_, and the clock is their friend.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ keeps it safe with _MATE_. _OPPONENT_ can only chase.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">Another pass, another minute gone. _PLAYER_ to _MATE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">_PLAYER_ finds _MATE_ in range, with the scores level!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">_MATE_ has it from _PLAYER_, and the whole arena is standing!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">Late, level, and _PLAYER_ puts _MATE_ within reach of the ring!</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">_PLAYER_ to _MATE_. _TEAM_ are enjoying themselves.</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">_PLAYER_ finds _MATE_, with all the calm of a side _LEAD_ up.</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">It is exhibition stuff now: _PLAYER_ to _MATE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ finds _MATE_ right in front of the ring!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">A chance here: _MATE_ takes _PLAYER_'s pass on the doorstep!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ puts _MATE_ in, with the ring at his mercy!</line>
    <line cond="_MATCHUP_ = 1" priority="2">_DEFENCE_ is the wrong defence for a _PLAY_, and _MATE_ has it from _PLAYER_.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_PLAYER_ sees the _DEFENCE_ and undoes it with a _PLAY_ to _MATE_.</line>
    <line cond="_MATCHUP_ = 1" priority="2">The _PLAY_ beats the _DEFENCE_, _PLAYER_ to _MATE_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">The _DEFENCE_ was set for that, and _PLAYER_ still finds _MATE_!</line>
    <line cond="_MATCHUP_ = -1" priority="2">A _PLAY_ into the _DEFENCE_? _PLAYER_ gets away with it. _MATE_ has it.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ made the right call, but _PLAYER_'s _PLAY_ reaches _MATE_.</line>
    <line play="flick" priority="2">A quick flick from _PLAYER_ to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ flicks it past _RIVAL_ for _MATE_.</line>
    <line play="flick" priority="2">All wrist from _PLAYER_, and _MATE_ has it.</line>
    <line play="flick" priority="2">_PLAYER_ snaps it on to _MATE_.</line>
    <line play="flick" priority="2">Blink and you miss it: _PLAYER_ to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_'s flick is gone before _RIVAL_ can move. _MATE_'s ball.</line>
    <line play="flick" priority="2">Short and sharp, _PLAYER_ to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ barely holds it. A flick, and _MATE_ is on.</line>
    <line play="flick" priority="2">A twitch of the glove from _PLAYER_ finds _MATE_.</line>
    <line play="flick" priority="2">_RIVAL_ closes, and _PLAYER_ pops it to _MATE_.</line>
    <line play="flick" priority="2">Nothing fancy: _PLAYER_ flicks, _MATE_ catches.</line>
    <line play="flick" priority="2">_PLAYER_ nudges it on for _MATE_, neat as you like.</line>
    <line play="flick" priority="2">Quick hands, _PLAYER_! On to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ flips it by _RIVAL_'s hip to _MATE_.</line>
    <line play="flick" priority="2">The ball hops from _PLAYER_ to _MATE_ like a spark.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ banks it off the wall to _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Off the wall from _PLAYER_, and _MATE_ skates on to it.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ uses the wall to get round _RIVAL_. _MATE_ collects.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Crack, off the wall, and into _MATE_'s glove from _PLAYER_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ knows his angles: wall, then _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_RIVAL_ covers everything but the wall. _PLAYER_ finds _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">The wall plays its part, and _PLAYER_'s flick reaches _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Sparks off the side wall, as _PLAYER_ banks one to _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">A ricochet from _PLAYER_, measured for _MATE_.</line>
    <line play="give-and-go" priority="2">_PLAYER_ and _MATE_ work a give and go.</line>
    <line play="give-and-go" priority="2">One, two, three, and _MATE_ ends up with it. _RIVAL_ is left spinning.</line>
    <line play="give-and-go" priority="2">_PLAYER_, _MATE_, _PLAYER_, _MATE_ again!</line>
    <line play="give-and-go" priority="2">_PLAYER_ gives, gets it back, and gives again to _MATE_.</line>
    <line play="give-and-go" priority="2">Back and forth round _RIVAL_, and _MATE_ comes away with it.</line>
    <line play="give-and-go" priority="2">_PLAYER_ and _MATE_ stitch their way up the floor.</line>
    <line play="give-and-go" priority="2">To _MATE_, back to _PLAYER_, on to _MATE_. _RIVAL_ is dizzy.</line>
    <line play="give-and-go" priority="2">_PLAYER_ and _MATE_ trade it as if it burned.</line>
    <line play="give-and-go" priority="2">A give and go, and _RIVAL_ never gets near _PLAYER_ or _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ switches play to _MATE_.</line>
    <line play="cross" priority="2">A cross from _PLAYER_, and _MATE_ takes it in stride.</line>
    <line play="cross" priority="2">_PLAYER_ slings it across the floor to _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ changes the lane, and _MATE_ has the ball.</line>
    <line play="cross" priority="2">Across _RIVAL_'s nose it goes, from _PLAYER_ to _MATE_.</line>
    <line play="cross" priority="2">The defence leans one way, and _PLAYER_ crosses to _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ whips it sideways, and _MATE_ is waiting.</line>
    <line play="cross" priority="2">_RIVAL_ can only watch _PLAYER_'s cross go by to _MATE_.</line>
    <line play="cross" priority="2">A raking ball from _PLAYER_ to _MATE_.</line>
    <line play="cross" priority="2">_OPPONENT_ have to shuffle over: _PLAYER_ has crossed to _MATE_.</line>
    <line play="cross" priority="2">_MATE_ calls from across the floor, and _PLAYER_ hears him.</line>
    <line play="cross" priority="2">_PLAYER_ draws _RIVAL_, then switches it to _MATE_.</line>
    <line play="cross" priority="2">New lane, new problem for _OPPONENT_. _PLAYER_ to _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_'s cross crackles over to _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ turns his shoulders and fires it across for _MATE_.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ crosses into the middle for _MATE_.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">In from the flank by _PLAYER_, and _MATE_ has the centre.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ picks out _MATE_ in the middle lane.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">_PLAYER_ spreads it out to _MATE_ on the left.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">Over to the left wall, from _PLAYER_ to _MATE_.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">_PLAYER_ opens up the left for _MATE_.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_PLAYER_ spreads it out to _MATE_ on the right.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_PLAYER_ swings it right, where _MATE_ is lurking.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_MATE_ takes _PLAYER_'s cross by the right wall.</line>
    <line play="threader" priority="2">_PLAYER_ threads it between two defenders to _MATE_.</line>
    <line play="threader" priority="2">Through the eye of a needle, from _PLAYER_ to _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ skims it along the floor, and _MATE_ scoops it up.</line>
    <line play="threader" priority="2">Ankle high and fizzing: _PLAYER_ finds _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ slides it past _RIVAL_'s skates to _MATE_.</line>
    <line play="threader" priority="2">Was there a gap? _PLAYER_ thought so, and _MATE_ has it.</line>
    <line play="threader" priority="2">Two defenders look at each other. _PLAYER_ has found _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ keeps it low, and it hisses through to _MATE_.</line>
    <line play="threader" priority="2">_RIVAL_ stoops too late. _PLAYER_'s threader reaches _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ splits them! _MATE_ is on the end of it.</line>
    <line play="threader" priority="2">A streak along the floor, _PLAYER_ to _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ posts it through the slot for _MATE_.</line>
    <line play="threader" priority="2">Under _RIVAL_'s glove and through to _MATE_, from _PLAYER_.</line>
    <line play="threader" priority="2">_PLAYER_ cuts the defence in two for _MATE_.</line>
    <line play="threader" priority="2">The gap is closing, and _PLAYER_'s ball just beats it. _MATE_!</line>
    <line play="threader" priority="2">_PLAYER_ sends it skimming between the skates to _MATE_.</line>
    <line play="threader" priority="2">A hair either side, and _PLAYER_'s threader gets to _MATE_.</line>
    <line play="threader" priority="2">_RIVAL_ thought that door was shut. _PLAYER_ finds _MATE_ through it.</line>
    <line play="threader" priority="2">Low from _PLAYER_, and _MATE_ dips to gather.</line>
    <line play="threader" priority="2">_PLAYER_ scorches a line on the floor, straight to _MATE_.</line>
    <line play="threader" priority="2">A surgeon's pass from _PLAYER_ to _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ spots a chink, and _MATE_ is on the other side of it.</line>
    <line play="threader" priority="2">Between _RIVAL_ and his partner, _PLAYER_ feeds _MATE_.</line>
    <line play="threader" priority="2">That one never left the floor. _PLAYER_ to _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ [loops|floats|lifts] it over _RIVAL_ to _MATE_.</line>
    <line play="lob" priority="2">Up goes the lob from _PLAYER_, and _MATE_ is there when it comes down.</line>
    <line play="lob" priority="2">_PLAYER_ goes over the top for _MATE_.</line>
    <line play="lob" priority="2">A lob from _PLAYER_ drops just right for _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ leaps, and _PLAYER_'s lob clears him. _MATE_ has it.</line>
    <line play="lob" priority="2">Over _RIVAL_'s fingertips, from _PLAYER_ to _MATE_!</line>
    <line play="lob" priority="2">_PLAYER_ hangs it in the air, and _MATE_ skates under it.</line>
    <line play="lob" priority="2">Soft hands from _PLAYER_, up and over to _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ jumps for all he is worth. _PLAYER_ finds _MATE_ anyway.</line>
    <line play="lob" priority="2">_PLAYER_ takes the high road to _MATE_.</line>
    <line play="lob" priority="2">A lazy arc from _PLAYER_, and _MATE_ never breaks stride.</line>
    <line play="lob" priority="2">_PLAYER_ scoops it over the traffic to _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ goes up, the ball goes higher. _PLAYER_ to _MATE_.</line>
    <line play="lob" priority="2">_MATE_ looks over his shoulder, and _PLAYER_'s lob is there.</line>
    <line play="lob" priority="2">_PLAYER_ drops it on _MATE_ like a supply crate.</line>
    <line play="lob" priority="2">Just enough height from _PLAYER_, and _MATE_ gathers.</line>
    <line play="lob" priority="2">_RIVAL_ swipes at the sky, and _MATE_ takes _PLAYER_'s lob.</line>
    <line play="lob" priority="2">No way through, so _PLAYER_ goes over. _MATE_'s ball.</line>
    <line play="lob" priority="2">_PLAYER_ lofts one, and it settles in _MATE_'s glove.</line>
    <line play="lob" priority="2">Heads tilt back as _PLAYER_ lobs it on to _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ beats _RIVAL_'s leap by a finger. _MATE_ collects.</line>
    <line play="lob" priority="2">A rainbow from _PLAYER_, with _MATE_ at the end of it.</line>
    <line play="lob" priority="2">_PLAYER_ weighs the lob perfectly for _MATE_.</line>
    <line play="lob" priority="2">Up, over and down: _PLAYER_ to _MATE_.</line>
    <line play="comet" priority="3">A comet from _PLAYER_! _MATE_ hauls it in up the arena.</line>
    <line play="comet" priority="3">_PLAYER_ launches one at the lights, and it finds _MATE_!</line>
    <line play="comet" priority="3">That comet left a trail. _PLAYER_ to _MATE_, over everyone.</line>
    <line play="comet" priority="3">_PLAYER_ sends it into orbit, and _MATE_ handles the landing!</line>
    <line play="comet" priority="3">Look at the tail on that! _PLAYER_'s comet falls to _MATE_.</line>
    <line play="comet" priority="3">_RIVAL_ can only crane his neck. _PLAYER_ finds _MATE_ from the sky!</line>
    <line play="comet" priority="3">Up, up, up from _PLAYER_… and down to _MATE_!</line>
    <line play="comet" priority="3">_PLAYER_ winds up and hurls a comet. _MATE_ is under it!</line>
    <line play="comet" priority="3">A streak of fire, high over the floor: _PLAYER_ to _MATE_!</line>
    <line play="comet" priority="3">_MATE_ waits, and waits, and catches _PLAYER_'s comet!</line>
    <line play="comet" priority="3">_PLAYER_ goes for the big one, and _MATE_ holds it!</line>
    <line play="comet" priority="3">You could see _PLAYER_'s comet from the next moon. _MATE_ has it!</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ plays out from deep to _MATE_.</line>
    <line cond="_DISTANCE_ >= 7">_TEAM_ build from the back, _PLAYER_ to _MATE_.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ gets it away from his own ring, to _MATE_.</line>
    <line cond="_STREAK_ >= 4">_PLAYER_ to _MATE_. _OPPONENT_ cannot get near this.</line>
    <line cond="_STREAK_ >= 4">Still _TEAM_ have it: _PLAYER_, now _MATE_.</line>
    <line cond="_STREAK_ >= 4">_PLAYER_ adds another link to the chain. _MATE_ next.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ shapes to run, and _MATE_ is [all alone|wide open].</line>
    <line cond="_CHALLENGED_ = 0">Nobody challenges _PLAYER_, and he picks out _MATE_.</line>
    <line cond="_CHALLENGED_ = 0">All the time in the galaxy for _PLAYER_ to find _MATE_.</line>
    <line>_PLAYER_ [finds|picks out|feeds] _MATE_.</line>
    <line>_MATE_ gets open, and _PLAYER_ [sees it|obliges].</line>
    <line>_TEAM_ move it on: _PLAYER_, then _MATE_.</line>
    <line>_RIVAL_ goes for it, but _MATE_ [gathers|collects] from _PLAYER_.</line>
    <line>_PLAYER_ draws _RIVAL_ in and releases _MATE_.</line>
    <line>_PLAYER_ gets it past _RIVAL_, and _MATE_ holds on.</line>
    <line>_MATE_ takes _PLAYER_'s pass [in stride|on the move].</line>
    <line>_PLAYER_ looks one way and throws the other, to _MATE_.</line>
    <line>_MATE_ raises a glove, and _PLAYER_ hits it.</line>
    <line>_PLAYER_ lets go, and _MATE_ is where he should be.</line>
    <line>From _PLAYER_ to _MATE_, and _TEAM_ gain ground.</line>
    <line>Safe hands from _MATE_, on _PLAYER_'s throw.</line>
    <line>_RIVAL_ reads it, but _PLAYER_'s pass is too good. _MATE_ has it.</line>
    <line>_PLAYER_ beats _RIVAL_ with the throw. Over to _MATE_.</line>
    <line>_RIVAL_ is close, _MATE_ is closer. Good ball, _PLAYER_.</line>
    <line>_PLAYER_ sends _MATE_ on his way.</line>
    <line>The ball crackles from _PLAYER_ to _MATE_.</line>
    <line>_PLAYER_ has seen _MATE_, and now _MATE_ has the ball.</line>
    <line>_MATE_ takes over from _PLAYER_.</line>
    <line>_PLAYER_ moves it up to _MATE_.</line>
    <line>_PLAYER_ trusts _MATE_ with it.</line>

    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_PLAYER_ has beaten _RIVAL_ _DUELSWON_ times out of _DUELSWON_. _RIVAL_ is watching the ball. Watch the shoulders!</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">That is _DUELSWON_ in a row for _PLAYER_ against _RIVAL_. He has started looking for him.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_RIVAL_ has met _PLAYER_ _DUELSWON_ times now, and not won once. It gets lonely, that.</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">That is _PLAYWON_ times the _PLAY_ has come off for _TEAM_. Is nobody on the other bench counting?</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">_TEAM_ keep going back to the _PLAY_: _PLAYWON_ good ones so far. Milk it until it kicks.</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">The _PLAY_ again, and _PLAYWON_ have worked. _OPPONENT_ know it is coming, which makes it worse.</remark>
    <remark play="lob" cond="_PLAYWON_ >= 4" priority="7" topic="working">_TEAM_ have landed _PLAYWON_ lobs. A Zone is the cure for that, if _OPPONENT_ would like my advice.</remark>
    <remark play="threader" cond="_PLAYWON_ >= 4" priority="7" topic="working">That is _PLAYWON_ threaders through. Rush the passer, and he has no time to find those gaps.</remark>
    <remark play="cross" cond="_PLAYWON_ >= 4" priority="7" topic="working">_TEAM_ have completed _PLAYWON_ crosses. You stop those with a Press, not with a hard stare.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">_TEAM_ have landed _PLAYWON_ comets. I hated them. All that time to think about dropping it.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">That makes _PLAYWON_ comets down safely for _TEAM_. It is gambling, but they are winning at it.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">That is _PLAYWON_ comets caught. In my day you were fined for throwing one, and I collected the fines.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">At last. _TEAM_ had lost the ball _PLAYLOST_ times with the _PLAY_ before that one worked.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">The _PLAY_ finally comes off, after _PLAYLOST_ failures. Stubbornness is a kind of tactic.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">One good _PLAY_ for _PLAYLOST_ bad ones. _TEAM_ will remember only this one, of course.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ once wore the other colours. Hard to fool old friends, but he just did.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ has played for _OPPONENT_, so he knows their calls. They really should have changed them.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ was at _OPPONENT_ once. Some of their crowd still have his shirt, and are hiding it.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">_PLAYER_ has never played for _TEAM_ before today. One good pass, and the rig stops feeling borrowed.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">It is _PLAYER_'s first match for _TEAM_, and they are giving him the ball already. That tells you how he trains.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">A debut for _PLAYER_. On mine, nobody passed to me for a month. They were right.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">Not a seat left at _GROUND_. You feel a crowd like this through your skates.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">_GROUND_ is full. I could never hear the bench in a full house, and I played my best in them.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">A sell-out on _WORLD_, and _TEAM_ have given them no reason to leave.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">_GROUND_ is only _CROWD_% full. You can hear every word from the stands, which is no kindness.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">Just _CROWD_% of the seats are taken. _TEAM_ could thank them all by name.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">A thin house on _WORLD_, _CROWD_% full. Those who came should get a medal, or at least a pie.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">If it stays like this, _TEAM_ slip from _WAS_ to _PLACE_.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">_TEAM_ began the day _WAS_. As things stand they are _PLACE_, and the board can count.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">This score has _TEAM_ down to _PLACE_, from _WAS_. Someone on that bench is not passing on the news.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">That is _STREAK_ plays without losing it. Chasing that long drains you faster than any boost.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">_TEAM_ have strung _STREAK_ plays together. By now a Guard just wants to hit something.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">There are _STREAK_ plays in this move, and _OPPONENT_ have not had a sniff. Patience is a weapon too.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">That pass was _CHANCE_% to get there. His coach had his mouth open to shout.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">_PLAYER_ completes that _CHANCE_% of the time. The rest, he gets called names by people like me.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Only _CHANCE_% on that throw. _MATE_ made it look like a plan.</remark>
    <remark play="flick" cond="_SPECIES_ = 3" priority="3" topic="species">_PLAYER_ never looked. Those Sylphid ears: he heard where _MATE_ was. You lot should have to fold them, Ilo.</remark>
    <remark play="cross" cond="_SPECIES_ = 4" priority="3" topic="species">A Kithrax sees most of the arena at once. I never could sneak up on one, and nobody did on _PLAYER_.</remark>
    <remark play="give-and-go" cond="_SPECIES_ = 1" priority="3" topic="species">_PLAYER_ is Terran. No horns, no fins, no plating. They have to get good at passing, poor things.</remark>
    <remark play="threader" cond="_SPECIES_ = 6" priority="3" topic="species">Ferrow do not sweat, so the ball never slips. _PLAYER_ would say it is talent.</remark>
    <remark play="comet" cond="_SPECIES_ = 5" priority="3" topic="species">_PLAYER_ is Nerevi. They learn to throw under water, so air must feel like cheating.</remark>
    <remark play="lob" cond="_SPECIES_ = 2" priority="3" topic="species">An Oruun with soft hands, _PLAYER_. We do exist. We are just not encouraged.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ is _AGE_, and lets the ball do the skating. It took me until then to think of it.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">That is a pass you learn with years, and _PLAYER_ has _AGE_ of them.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">At _AGE_, _PLAYER_ has seen every defence there is. Some of them when they were new.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">_TEAM_ are being outshot _OPPSHOTS_ to _SHOTS_. Passing is very nice, but the ring is over there.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">Shots are _OPPSHOTS_ to _SHOTS_ against _TEAM_. This move had better end in one.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">_OPPONENT_ have had _OPPSHOTS_ shots to _SHOTS_. _TEAM_ should keep the ball a while, if only for the rest.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">_TEAM_ were given _ODDS_% at the start, and look at them passing it about in front.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">A side rated at _ODDS_% is leading this. The hard part starts when they notice.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">Remember, _TEAM_ were _ODDS_% before the drop. _OPPONENT_ are waiting for the odds to come and rescue them.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">_TEAM_ were _ODDS_% to win, and they are behind. You can see them trying to do it all with one throw.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">This was meant to be easy: _ODDS_% for _TEAM_ at the start. Nobody told _OPPONENT_.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">Favourites at _ODDS_%, and trailing. Now we learn what _TEAM_ are made of.</remark>
  </event>

  <event name="goal" turns="3">
    <line cond="_DECIDED_ = 1 and _LEAD_ = 1 and _LEG_ != 1" priority="40">GOAL! With the last throw of the match! _PLAYER_, for _TEAM_! _SCORE_.</line>
    <line cond="_DECIDED_ = 1 and _LEAD_ = 1 and _LEG_ != 1" priority="40">GOAL! _PLAYER_, on the final siren! There is no time to answer! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ = 0 and _LEAD_ = 0" priority="38">GOAL! On the siren! _PLAYER_ has saved _TEAM_! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ = 0 and _LEAD_ = 0" priority="38">GOAL! The very last throw, and _PLAYER_ levels it! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 1 and _LEG_ != 1" priority="36">GOAL! _PLAYER_, in minute _MINUTE_! Surely that is the winner for _TEAM_! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 1 and _LEG_ != 1" priority="36">GOAL! So late, and _PLAYER_ puts _TEAM_ in front! Surely that is the winner! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">GOAL! _PLAYER_ rescues _TEAM_ at the death! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">GOAL! Minute _MINUTE_, and _PLAYER_ has levelled it! Bedlam! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">GOAL! They were nearly beaten, and _PLAYER_ drags them level! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">GOAL! That is the hat-trick for _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">GOAL! One, two, three for _PLAYER_! A hat-trick! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">GOAL! _PLAYER_ again, and he has his hat-trick! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">GOAL! A third for _PLAYER_! Give him the ball to keep! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">GOAL! Three times _PLAYER_ has lit that ring! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">GOAL! Yet another for _PLAYER_, who cannot be stopped! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">GOAL! That is _PLAYERGOALS_ for _PLAYER_ alone! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">GOAL! Who else? _PLAYER_, with number _PLAYERGOALS_! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! What a comeback! _PLAYER_ puts _TEAM_ in front! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! From _WORST_ down, _TEAM_ lead! It is _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! _PLAYER_ turns it right round for _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! _TEAM_ were _WORST_ behind, and _PLAYER_ has them level! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! All the way back! _PLAYER_ wipes out the lead! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">GOAL! _PLAYER_! _TEAM_ have climbed out of the crater! _SCORE_.</line>
    <line cond="_PERIOD_ = 3 and _LEAD_ = 1" priority="26">GOAL! _PLAYER_ breaks the deadlock in extra time! _SCORE_.</line>
    <line cond="_FINAL_ = 1 and _LEAD_ = 1" priority="24">GOAL! _PLAYER_ puts _TEAM_ ahead in the cup final! _SCORE_.</line>
    <line cond="_FINAL_ = 1 and _LEAD_ = 1 and _PERIOD_ >= 2" priority="24">GOAL! _PLAYER_, and _TEAM_ have one hand on the cup! _SCORE_.</line>
    <line cond="_CORE_ = 1 and _SPECIES_ != 6" priority="24">GOAL! _PLAYER_ has scored against the machines! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">GOAL! A debut to remember for _PLAYER_! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">GOAL! _PLAYER_ scores on his debut! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">GOAL! First match, first goal: welcome, _PLAYER_! _SCORE_.</line>
    <line cond="_DERBY_ = 1 and _LEAD_ = 1" priority="20">GOAL! _PLAYER_ gives _TEAM_ the lead in the derby! _SCORE_.</line>
    <line cond="_DERBY_ = 1 and _LEAD_ = 1" priority="20">GOAL! _PLAYER_, against the old enemy! _TEAM_ lead! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ = 0" priority="20">GOAL! _PLAYER_ levels the tie! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ = 1" priority="20">GOAL! _PLAYER_ puts _TEAM_ ahead in the tie! _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! A consolation from _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! _PLAYER_ gets one back, and hardly raises an arm. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! Well taken by _PLAYER_, but it is very late for _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! A crumb of comfort for _TEAM_, from _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! _PLAYER_ makes it look a little better. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">GOAL! _PLAYER_ scores, for pride as much as anything. _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">GOAL! _PLAYER_ throws _TEAM_ a lifeline! _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">GOAL! _PLAYER_, and there is only one in it! _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">GOAL! Hold on, this is not over! _PLAYER_ scores! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">GOAL! Already! _PLAYER_ strikes in minute _MINUTE_! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">GOAL! Some are still finding their seats, and _PLAYER_ has scored! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">GOAL! What a start for _TEAM_! It is _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! _PLAYER_ [opens the scoring|strikes first] for _TEAM_. _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! The ring lights for the first time, and _PLAYER_ did it! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! First blood to _TEAM_, through _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! _PLAYER_ gets the scoreboard moving! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! There is the first, and it belongs to _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">GOAL! _TEAM_ are off the mark, thanks to _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! _PLAYER_ [with the equaliser|levels it]! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! Back come _TEAM_! _PLAYER_ ties it up! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! All square, and it is _PLAYER_ who does it! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! _PLAYER_ answers for _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! The lead is gone, and _PLAYER_ took it! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">GOAL! _PLAYER_, and we can start all over again! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! _PLAYER_ puts _TEAM_ ahead! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! _TEAM_ lead, and it is _PLAYER_'s doing! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! _PLAYER_ breaks the deadlock! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! Advantage _TEAM_! _PLAYER_ finds the ring! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! _PLAYER_ noses _TEAM_ in front! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">GOAL! Level no longer! _PLAYER_ scores! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">GOAL! Stolen and scored in a heartbeat! _PLAYER_! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">GOAL! _PLAYER_ finishes the break before _OPPONENT_ get home! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">GOAL! One mistake, one throw, and _PLAYER_ punishes it! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">GOAL! _PLAYER_ [lets fly|tries it] from way out, and in it goes! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">GOAL! From three steps! What an arm _PLAYER_ has! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">GOAL! A bolt from long range by _PLAYER_! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">GOAL! _PLAYER_ finds the ring from a tight angle! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">GOAL! From out by the wall, _PLAYER_ spears it through! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">GOAL! _PLAYER_ had half a ring to aim at, and it was enough! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">GOAL! _PLAYER_ rams it through from close in! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">GOAL! Point-blank, and _PLAYER_ does not blink! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">GOAL! _PLAYER_, near enough to feel the ring hum! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">GOAL! A second for _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">GOAL! _PLAYER_ again! That is two for him! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">GOAL! _PLAYER_ liked the first so much that he has another! _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">GOAL! _PLAYER_ pulls one back for _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">GOAL! _PLAYER_ cuts the gap to _LEAD_. _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">GOAL! _PLAYER_ chips away at the lead. _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">GOAL! _PLAYER_ doubles the lead! _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">GOAL! _PLAYER_, and _TEAM_ are two clear! _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">GOAL! Breathing room for _TEAM_, from _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">GOAL! _PLAYER_, and _TEAM_ are pulling away! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">GOAL! Three between them now. _PLAYER_ scores! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">GOAL! _PLAYER_ tightens the grip! _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">GOAL! _PLAYER_ scores, and this is a rout. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">GOAL! _PLAYER_ piles it on! _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">GOAL! No mercy from _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">GOAL! _OPPONENT_ are coming apart, and _PLAYER_ helps himself. _SCORE_.</line>
    <line cond="_LEAD_ >= 4 and _QUIET_ &lt;= 6 and _UNANSWERED_ >= 2" priority="5">GOAL! That ring has hardly cooled, and _PLAYER_ lights it. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">GOAL! The gap is _LEAD_, and _PLAYER_ is the latest to widen it. _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">GOAL! _PLAYER_ ends a move of _STREAK_ plays! _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">GOAL! Patient, patient, and then _PLAYER_! _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">GOAL! A long, lovely move, and _PLAYER_ signs it! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">GOAL! Nobody saw the shot coming but _PLAYER_! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">GOAL! No one closes _PLAYER_ down, and he makes them pay! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">GOAL! A clear throw at the ring, and _PLAYER_ accepts! _SCORE_.</line>
    <line priority="2">GOAL! _PLAYER_ [hammers|buries|slams] it past _RIVAL_! _SCORE_.</line>
    <line priority="2">GOAL! _RIVAL_ stretches, but _PLAYER_'s throw is through! _SCORE_.</line>
    <line priority="2">GOAL! _PLAYER_ beats _RIVAL_, and the ring blazes! _SCORE_.</line>
    <line priority="2">GOAL! Made by _MATE_, [finished|taken] by _PLAYER_! _SCORE_.</line>
    <line priority="2">GOAL! _MATE_ supplies, _PLAYER_ scores! _SCORE_.</line>
    <line priority="2">GOAL! _PLAYER_ does the rest, after _MATE_'s pass! _SCORE_.</line>
    <line>GOAL! _PLAYER_ [lights up the ring|makes no mistake]! _SCORE_.</line>
    <line>GOAL! Clean through the middle from _PLAYER_! _SCORE_.</line>
    <line>GOAL! _PLAYER_ sets, throws, and scores! _SCORE_.</line>
    <line>GOAL! The ring roars for _PLAYER_! _SCORE_.</line>
    <line>GOAL! A flash of the arm, and _PLAYER_ has scored! _SCORE_.</line>
    <line>GOAL! _PLAYER_, straight and true! _SCORE_.</line>
    <line>GOAL! _PLAYER_ puts it through for _TEAM_! _SCORE_.</line>
    <line>GOAL! No stopping that one from _PLAYER_! _SCORE_.</line>
    <line>GOAL! _PLAYER_ lets go, and it was always going in! _SCORE_.</line>

    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">Against his old club, too. _PLAYER_ is trying to look sorry, and he is no actor.</remark>
    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">_PLAYER_ used to play for _OPPONENT_. Whoever let him go is studying the floor.</remark>
    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">It is always the one you let go. _PLAYER_ was theirs once.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ had gone _DROUGHT_ matches without one. That noise was a whole moon coming off his back.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ scores after _DROUGHT_ blank matches. The ring shrinks a little every week, until you hit it.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ waited _DROUGHT_ matches for that. Now watch, he will want one every week.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ ends a drought of _DROUGHT_ matches. Mine lasted six seasons, but I was busy.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">That is the end of _DROUGHT_ matches without a goal for _PLAYER_. He can answer his messages again.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">One match for the club, one goal. _PLAYER_ should retire now, with the average intact.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">On my debut I was sick in my helmet. _PLAYER_ has gone another way.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">Whoever signed _PLAYER_ is telling the whole box that he always knew.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">_OPPONENT_ were _WORST_ up and thought it was done. A lead is a thing you have to keep feeding.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">From _WORST_ down. I have been on the wrong end of that, and you can hear the other side growing.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">_TEAM_ looked finished at _WORST_ behind. Level is level, but I know which bench I would rather sit on.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">A lead of _WORST_, thrown out of the airlock. _OPPONENT_ have it all to do again, on older legs.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">They were _WORST_ behind, and now they are ahead. I would not go near the bench of _OPPONENT_ without a helmet.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">_OPPONENT_ led this by _WORST_. I have seen ships break up more slowly.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">They were _WORST_ down and nobody sulked. You cannot coach that. Coaches will say they did.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _MT_ >= 2 and _LEAD_ = 1" priority="23" topic="late">_TEAM_ have _MT_ minutes to hold on. They are the longest minutes in the galaxy, and I have been to the edge of it.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _MT_ >= 2 and _LEAD_ = 1" priority="23" topic="late">Now get everyone behind the ball for _MT_ minutes. This is what Guards are for.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="23" topic="late">Minute _MINUTE_. _OPPONENT_ had one skate in the showers.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="23" topic="late">_OPPONENT_ had held that lead almost to the siren. Almost is the worst word I know.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">As it stands, _TEAM_ go top. They were _WAS_ this morning.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Hold this, and _TEAM_ are first in the table. Nobody tell them. It ruins the hands.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">This score lifts _TEAM_ to _PLACE_, and that is a promotion place.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">From _WAS_ to _PLACE_ as it stands, and _PLACE_ goes up. Now they have something to lose.</remark>
    <remark cond="_LEAD_ >= 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">As it stands, _TEAM_ climb out of the relegation places, to _PLACE_. First clean air in a while.</remark>
    <remark cond="_LEAD_ >= 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">_TEAM_ began the day in a relegation place. This score has them _PLACE_, and breathing.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ = 0" priority="22" topic="top">Last round, and as it stands _TEAM_ finish top. Somebody is quietly fetching the trophy.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">Three goals from _PLAYERSHOTS_ shots for _PLAYER_. After the second, I would have followed him to the bench and home.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">_PLAYER_ has three. I scored three as well, Ilo. It took me fourteen seasons.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">Once is luck and twice is form. Three times, and _OPPONENT_ should ask who is meant to be on _PLAYER_.</remark>
    <remark cond="_PLAYERGOALS_ = 3 and _SEASONGOALS_ > 3" priority="20" topic="haul">That is three for _PLAYER_, and _SEASONGOALS_ for the season. His agent has just ordered a bigger ship.</remark>
    <remark cond="_PLAYERGOALS_ >= 4" priority="20" topic="bigger-haul">_PLAYER_ has _PLAYERGOALS_ on his own. There are whole clubs that would take that for a month.</remark>
    <remark cond="_PLAYERGOALS_ >= 4" priority="20" topic="bigger-haul">One player, _PLAYERGOALS_ goals. _OPPONENT_ might try standing near him.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">That brings up _SEASONGOALS_ for the season. _PLAYER_ will say he does not count. They all count.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">Goal number _SEASONGOALS_ this season for _PLAYER_. A round number, and a rounder wage to follow.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">_PLAYER_ reaches _SEASONGOALS_ for the season. There will be a clause in his contract about that.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">That goes in _CHANCE_% of the time. I was halfway through calling him a fool.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">_PLAYER_ had no right. The chance was _CHANCE_%, and _RIVAL_ will be telling people so all week.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">A shot worth _CHANCE_%. You let him take those, as a Guard. Then this happens.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">Only _CHANCE_% from there. Do not copy that, young ones. Look what it leads to.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 1" priority="18" topic="revenge">_RIVAL_ had won _DUELSLOST_ duels with him. That is a defender's life: they remember only the one.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 1" priority="18" topic="revenge">_PLAYER_ had lost _DUELSLOST_ duels with _RIVAL_, and came back for another. Fair play to him.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">That is _MATEASSISTS_ goals made by _MATE_. The scorers get the songs, but he is the one I would mark.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">_MATE_ with the pass again, and that is _MATEASSISTS_ he has made. Cut the supply and the rest starve.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">_MATE_ has set up _MATEASSISTS_ today. He should be charging for it.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">Look who gave it. _MATE_ has _MATEASSISTS_ assists now. _OPPONENT_ are watching the wrong player.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">_TEAM_ were given _ODDS_% before the drop, and they lead. I do love a broken calculator.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">A side with _ODDS_% at the start is in front. _OPPONENT_ look like someone has moved their chairs.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">The odds had _TEAM_ at _ODDS_%. I hope somebody's grandmother backed them.</remark>
    <remark cond="_PLAYERSHOTS_ >= 4 and _PLAYERGOALS_ = 1" priority="15" topic="at-last">It took _PLAYER_ _PLAYERSHOTS_ shots. Scorers have no shame and no memory. It is a gift.</remark>
    <remark cond="_PLAYERSHOTS_ >= 4 and _PLAYERGOALS_ = 1" priority="15" topic="at-last">Shot number _PLAYERSHOTS_ for _PLAYER_, and the first to go through. He will describe only this one.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">That is _UNANSWERED_ without reply. Someone on _OPPONENT_ has to slow this down, and not be nice about it.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">Make that _UNANSWERED_ in a row for _TEAM_. When it goes like that, the drop comes round before you have stopped swearing.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">_OPPONENT_ have let in _UNANSWERED_ on the trot. They have stopped talking to each other. Always the first sign.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">_TEAM_ have scored the last _UNANSWERED_. I have been in that defence. You start hoping the lights fail.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">It is _UNANSWERED_ unanswered now, and _OPPONENT_ are defending like strangers in a lift.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">No goal for _QUIET_ minutes, and then that. Defend well all day, blink once.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">We waited _QUIET_ minutes for a goal. I was enjoying the peace.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">The first goal in _QUIET_ minutes. Somebody's legs were always going to go.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">_OPPONENT_ had only just scored. You are never so easy to hit as when you are still smiling.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">Straight back at them. _OPPONENT_ were still admiring the last one.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">Score, relax, concede. _OPPONENT_ have just shown you the oldest play in the book.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">The ring at the other end is still warm. I used to bite anyone who celebrated too long.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ is _AGE_. The legs go and the wind goes, but the arm stays.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ is _AGE_ years old, and that arm has forgotten nothing.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">A goal at _AGE_. I played against _PLAYER_'s sort for years. They never tire, because they never rush.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ is _AGE_. He thinks it will always be this easy, and I have not the heart to tell him.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">A scorer at _AGE_. Every scout in the stand has just woken up.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">Only _AGE_, _PLAYER_. I have a dent in my horn that is older.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ &lt; 0" priority="12" topic="tie">That one travels. _TEAM_ will be glad of it in the second leg.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 2" priority="12" topic="tie">A lead of _LEAD_ to pack for the second leg. I would want one more. I always wanted one more.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="12" topic="tie">One more and the tie is level. _OPPONENT_ can do that sum too, and it is spoiling their throwing.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 3 and _OPEN_ = 0" priority="12" topic="tie">They are _LEAD_ clear over the two legs. _TEAM_ can start asking who they get next.</remark>
    <remark cond="_FINAL_ = 1" priority="12" topic="final">A goal in a cup final. _PLAYER_ will be bought drinks on that until he is older than me.</remark>
    <remark cond="_CORE_ = 1 and _SPECIES_ != 6" priority="12" topic="core">_PLAYER_ threw that in gravity that would fold a chair. So the machines can be hurt.</remark>
    <remark cond="_CORE_ = 1 and _SPECIES_ = 6 and _LEAD_ >= 2" priority="12" topic="core">The gap is _LEAD_, and in this gravity every goal back weighs double.</remark>
    <remark cond="_DERBY_ = 1 and _LEAD_ >= 1" priority="12" topic="derby-goal">A derby goal. _PLAYER_ could miss for the rest of the season and still never pay for a meal.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">As it stands, _TEAM_ go from _WAS_ to _PLACE_.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">That score would lift _TEAM_ to _PLACE_. They started the day _WAS_.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">_TEAM_ are up to _PLACE_ if it stays like this. Players say they never look. I had the table inside my visor.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">From _WAS_ to _PLACE_, as things stand. The owner will be doing sums.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">That is _SEASONGOALS_ this season for _PLAYER_. You would think someone might have warned _OPPONENT_.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">_PLAYER_ has _SEASONGOALS_ for the season. I knew Guards who would fake a fever to miss a player like that.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Number _SEASONGOALS_ of the season. _PLAYER_ treats that ring like his own front door.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">He has _SEASONGOALS_ this season. Everyone knows what _PLAYER_ will do, and he goes on doing it.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">_PLAYER_ is on _SEASONGOALS_ for the season now. Whatever they pay him, he is about to ask for more.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Make it _SEASONGOALS_ this season. I dislike scorers on principle, but _PLAYER_ is hard work to dislike.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">That is _SEASONGOALS_ for the season from _PLAYER_. Honest work.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">_PLAYER_ moves to _SEASONGOALS_ this season, and he could describe each one. Do not ask him.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Goal number _SEASONGOALS_ of _PLAYER_'s season. More than I managed in any of mine.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">_PLAYER_ has _SEASONGOALS_ this season. Enough that _OPPONENT_ should have had him on their list.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Up to _SEASONGOALS_ for the season. _PLAYER_ is becoming a nuisance, which is the highest praise I give.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">That takes _PLAYER_ to _SEASONGOALS_ for the season. His family keep all the recordings.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">_PLAYER_'s first of the season for them. The first is the heavy one.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">That opens _PLAYER_'s account for the season. He will sleep tonight.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">His first this season for _TEAM_, and look, _PLAYER_ does not know where to skate.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">Two for _PLAYER_ from _PLAYERSHOTS_ shots. I would put someone large on him now.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">_PLAYER_ has two, and he will not pass again today. I know the look.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">_OPPONENT_ had their warning from _PLAYER_ once already. Some sides need telling twice.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">That is _PLAYER_'s second. The first you can call his skill. The second is your fault.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">Four defenders, and not one went to _PLAYER_. I would have had words, and then I would have had more.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">Nobody challenged him. _OPPONENT_ all guessed wrong together, which is teamwork of a sort.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">No block, no glove, not even a rude word. _PLAYER_ will not get an easier one.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">_OPPONENT_ sat in a _DEFENCE_, and that leaves a thrower room. You want a Wall there.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">A _DEFENCE_ against a shot is an invitation, and _PLAYER_ has lovely manners.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">Blame the call. _OPPONENT_ showed _DEFENCE_, and a shot is just what beats it.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">_OPPONENT_ had the _DEFENCE_ up, the right call, and _PLAYER_ beat it anyway. That is the kind that hurts.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">Through a _DEFENCE_! You do everything the coach asked, and _PLAYER_ scores regardless.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">No blame on the bench there. The _DEFENCE_ is what stops shots. It did not stop _PLAYER_.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">There were _STREAK_ plays before the shot, so _OPPONENT_ had _STREAK_ chances to stop it. That goal has many parents.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">_TEAM_ put _STREAK_ plays together for that. The throw was the easy part.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">It took _STREAK_ plays to build. One good tackle anywhere along there, and we are talking about lunch.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">Three steps out. We were taught to let them shoot from there. We were taught a lot of things.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">From that far, a Guard has time to see it, admire it and feel ill.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">That is the very edge of a thrower's range. _PLAYER_ will be trying it for weeks now, heaven help them.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">Let them carry it to one step out, and you are only asking which side he prefers.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">The goal was lost before the throw. _PLAYER_ should never have been allowed that close.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">One step from the ring. In my day you paid a toll in teeth to stand there.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">_TEAM_ have _SCORED_ goals from _SHOTS_ shots. That is not finishing, that is accountancy.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">That is _SCORED_ goals in _SHOTS_ shots. _OPPONENT_ are being charged for every mistake.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">_TEAM_ have scored with _SCORED_ of their _SHOTS_ shots. It cannot last, but it may not have to.</remark>
    <remark cond="_OPPSHOTS_ - _SHOTS_ >= 3 and _LEAD_ >= 0" priority="10" topic="against">_TEAM_ are outshot _OPPSHOTS_ to _SHOTS_, and look at the score. They do not give points for trying.</remark>
    <remark cond="_OPPSHOTS_ - _SHOTS_ >= 3 and _LEAD_ >= 0" priority="10" topic="against">_OPPONENT_ have had _OPPSHOTS_ shots to _SHOTS_, and no lead to show for it. Cruel game. I miss it.</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">That is _GOALS_ goals in one match. The crowd loves it. As a Guard, I would like a lie-down.</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">A match with _GOALS_ goals in it! Does nobody teach blocking?</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">We are up to _GOALS_ goals. Both sets of Guards should pay to get out.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">It was _WORST_, and now it is one. This is when the side in front starts looking at the clock.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">_TEAM_ have cut it from _WORST_ to one. A shrinking lead feels worse than none.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">From _WORST_ behind to one. If I were _OPPONENT_, I would be getting very simple, very quickly.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">Still _LEAD_ behind. But _PLAYER_ kept going, and coaches remember who did.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">That leaves _TEAM_ _LEAD_ short. It will not warm the shuttle home, but it is something to talk about.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">_OPPONENT_ are still _LEAD_ up, and their Guards are furious. Quite right too.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">Listen to _GROUND_ now. An away side in front makes the sweetest silence there is.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">_TEAM_ came all the way to _WORLD_ to be rude, and it is going well.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">A crowd this size, and you can hear the ring cooling. _TEAM_ lead at _GROUND_.</remark>
    <remark cond="_RUN_ &lt;= -3 and _LEAD_ >= 1" priority="10" topic="hope">_TEAM_ have lost their last _RUN_, and now they lead. They are holding it like somebody else's baby.</remark>
    <remark cond="_RUN_ &lt;= -3 and _LEAD_ >= 1" priority="10" topic="hope">In front, after _RUN_ straight defeats. _TEAM_ may need reminding what comes next.</remark>
    <remark cond="_LASTLEAD_ &lt;= -2 and _LEAD_ >= 1 and _LEG_ != 2" priority="10" topic="meeting">_TEAM_ lost the last meeting _LASTSCORE_. That throw had some of it behind it.</remark>
    <remark cond="_LASTLEAD_ &lt;= -2 and _LEAD_ >= 1 and _LEG_ != 2" priority="10" topic="meeting">It was _LASTSCORE_ to _OPPONENT_ last time. _TEAM_ have been saving this up.</remark>
    <remark cond="_SPECIES_ = 2 and _PLAYERGOALS_ = 1" priority="10" topic="species">An Oruun scores! Back home they will be banging horns for _PLAYER_ until the roof comes in.</remark>
    <remark cond="_SPECIES_ = 3 and _PLAYERGOALS_ = 1" priority="10" topic="species">One of yours, Ilo. Sylphids look as if they would snap, and then _PLAYER_ throws like that.</remark>
    <remark cond="_SPECIES_ = 4 and _PLAYERGOALS_ = 1" priority="10" topic="species">You cannot read a Kithrax. No eyebrows. _PLAYER_ gave nothing away until the ball had gone.</remark>
    <remark cond="_SPECIES_ = 5 and _PLAYERGOALS_ = 1" priority="10" topic="species">See _PLAYER_'s fins go up? That is a happy Nerevi. I saw it far too often.</remark>
    <remark cond="_SPECIES_ = 6 and _PLAYERGOALS_ = 1 and _CORE_ = 0" priority="10" topic="species">They say Ferrow feel nothing. Look at _PLAYER_ and tell me that is not smug.</remark>
    <remark cond="_SPECIES_ = 1 and _PLAYERGOALS_ = 1" priority="10" topic="species">Terrans. Small, soft, and they have been throwing things since they stood up. _PLAYER_ shows why it caught on.</remark>
  </event>

  <event name="tackle" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ takes it off _PLAYER_, and that could be that for _TEAM_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">What a time for a tackle! _RIVAL_ stops _PLAYER_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_PLAYER_ is stopped, and _RIVAL_ holds that ball like treasure.</line>
    <line cond="_BREAK_ = 1" priority="4">The break dies as _RIVAL_ catches _PLAYER_.</line>
    <line cond="_BREAK_ = 1" priority="4">_RIVAL_ gets back and ends _PLAYER_'s break!</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ had the break, and _RIVAL_ has taken it off him.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">A saving tackle! _RIVAL_ stops _PLAYER_ in sight of the ring.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_PLAYER_ wanted one more step, and _RIVAL_ would not give it.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">Just in time! _RIVAL_ strips _PLAYER_ close to goal.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Trouble! _RIVAL_ [robs|strips] _PLAYER_ in front of his own ring.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">_PLAYER_ is caught deep, and _RIVAL_ is in range already!</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Not there, _PLAYER_! _RIVAL_ takes it off him.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_'s _PLAY_ runs straight into the _DEFENCE_, and _RIVAL_ has it.</line>
    <line cond="_MATCHUP_ = -1" priority="2">The _DEFENCE_ swallows _PLAYER_'s _PLAY_. _RIVAL_'s ball.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ called _DEFENCE_, and called it right. _RIVAL_ stops _PLAYER_.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ has nothing left, and _RIVAL_ takes it away.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Tired skates from _PLAYER_, and _RIVAL_ is on him.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_'s rig is nearly flat, and _RIVAL_ knows it.</line>
    <line play="breakaway" priority="2">_PLAYER_ tries to break away, but _RIVAL_ [runs him down|has the angle].</line>
    <line play="breakaway" priority="2">_RIVAL_ matches _PLAYER_ stride for stride, and takes it!</line>
    <line play="breakaway" priority="2">_PLAYER_ goes for the burst, and _RIVAL_ is just as quick.</line>
    <line play="breakaway" priority="2">No escape for _PLAYER_! _RIVAL_ reels him in.</line>
    <line play="breakaway" priority="2">_PLAYER_'s breakaway never gets off the pad. _RIVAL_ has it.</line>
    <line play="breakaway" priority="2">_PLAYER_ bets on his speed, and _RIVAL_ collects.</line>
    <line play="breakaway" priority="2">_RIVAL_ cuts off _PLAYER_'s sprint.</line>
    <line play="breakaway" priority="2">_PLAYER_ sees daylight, and then he sees _RIVAL_.</line>
    <line play="breakaway" priority="2">The race goes to _RIVAL_, and so does _PLAYER_'s ball.</line>
    <line play="drive" priority="2">_PLAYER_ drives at _RIVAL_, and _RIVAL_ does not budge.</line>
    <line play="drive" priority="2">_PLAYER_ runs aground on _RIVAL_, and loses the ball.</line>
    <line play="drive" priority="2">_RIVAL_ takes the whole of _PLAYER_'s drive, and the ball too.</line>
    <line play="drive" priority="2">Shoulder to shoulder, and _RIVAL_ is stronger than _PLAYER_.</line>
    <line play="drive" priority="2">_PLAYER_ tries to go through _RIVAL_. Nobody is going through _RIVAL_.</line>
    <line play="drive" priority="2">_RIVAL_ digs in, and _PLAYER_'s drive stops dead.</line>
    <line play="sweep" priority="2">_PLAYER_ swings wide, and _RIVAL_ swings with him. Ball lost.</line>
    <line play="sweep" priority="2">_RIVAL_ cuts the corner on _PLAYER_'s sweep.</line>
    <line play="sweep" priority="2">_PLAYER_'s curve ends in _RIVAL_'s arms.</line>
    <line play="sweep" priority="2">_RIVAL_ is waiting at the end of _PLAYER_'s arc.</line>
    <line play="sweep" priority="2">_PLAYER_ tries to go round, and _RIVAL_ hooks the ball away.</line>
    <line play="sweep" priority="2">Too wide, too slow, and _RIVAL_ picks off _PLAYER_'s sweep.</line>
    <line play="convoy" priority="2">_RIVAL_ bursts through the convoy and gets _PLAYER_!</line>
    <line play="convoy" priority="2">The escort parts, and _RIVAL_ is on _PLAYER_.</line>
    <line play="convoy" priority="2">Two blockers, and neither stops _RIVAL_. _PLAYER_ loses it.</line>
    <line play="convoy" priority="2">_RIVAL_ boards the convoy and takes _PLAYER_'s cargo!</line>
    <line play="convoy" priority="2">_RIVAL_ slips round the blockers and robs _PLAYER_.</line>
    <line play="convoy" priority="2">The convoy stalls, and _RIVAL_ digs it off _PLAYER_.</line>
    <line>_PLAYER_ runs straight into _RIVAL_. [Turnover|Ball lost].</line>
    <line>_RIVAL_ [times|judges] the tackle on _PLAYER_ perfectly.</line>
    <line>Sparks fly as _RIVAL_ [rips|tears] it from _PLAYER_.</line>
    <line>_RIVAL_ wraps up _PLAYER_, and _OPPONENT_ have it.</line>
    <line>_RIVAL_ shuts the door on _PLAYER_.</line>
    <line>_PLAYER_ had it, and now _RIVAL_ does.</line>
    <line>A clean, hard tackle by _RIVAL_ on _PLAYER_.</line>
    <line>_RIVAL_ prises it out of _PLAYER_'s glove.</line>
    <line>_PLAYER_ holds on too long, and _RIVAL_ pounces.</line>
    <line>That is as far as _PLAYER_ goes. _RIVAL_'s ball.</line>
    <line>_RIVAL_ gets a glove in, and _PLAYER_ is empty-handed.</line>
    <line>End of the road for _PLAYER_, says _RIVAL_.</line>
    <line>_RIVAL_ takes it for _OPPONENT_, off _PLAYER_.</line>
    <line>_PLAYER_ is stopped cold by _RIVAL_.</line>
    <line>Rigs clash, and _RIVAL_ comes out with _PLAYER_'s ball.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">That is _RIVALSTOPS_ stops for _RIVAL_. He is having the match of his life, and I am having a lovely time.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">_RIVAL_ has _RIVALSTOPS_ stops now. Name a stand after him.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_RIVAL_ has won _DUELSLOST_ duels out of _DUELSLOST_ with _PLAYER_. He will be charging him rent.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_PLAYER_ has met _RIVAL_ _DUELSLOST_ times and never won. There are other lanes, lad.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">That is _DUELSLOST_ duels to _RIVAL_ and none to _PLAYER_. Once you are in a player's head, you can put your feet up.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">_PLAYER_ had won _DUELSWON_ duels with _RIVAL_. A good defender loses a few while he learns you.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">_RIVAL_ gets one back, after losing _DUELSWON_ to _PLAYER_. He has been waiting for that.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">It was _DUELSWON_ to nothing for _PLAYER_ in that duel. He went to the well once too often.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">Stop number _RIVALSTOPS_ for _RIVAL_. Nobody buys the shirt for that, and they should.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ has made _RIVALSTOPS_ stops. Low, square, no fuss. I could watch it all day.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">That is _RIVALSTOPS_ times _RIVAL_ has ended an attack. _TEAM_ might try going where he is not.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_" priority="7" topic="failing">The _PLAY_ has cost _TEAM_ _PLAYLOST_ turnovers. There are other pages in the book.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_" priority="7" topic="failing">That is _PLAYLOST_ failures for the _PLAY_. _OPPONENT_ can smell it coming.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_ and _PLAYWON_ >= 1" priority="7" topic="failing">_TEAM_ have lost _PLAYLOST_ on the _PLAY_ and made only _PLAYWON_ work. I was slow, but I could count.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ has lost the ball _PLAYERLOST_ times. He is the best passer _OPPONENT_ have.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">That is _PLAYERLOST_ times _PLAYER_ has given it up. Some days the ball just does not like you.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">Turnover number _PLAYERLOST_ for _PLAYER_. I would stop giving it to him for a bit, kindly.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">_PLAYER_ gets through that _CHANCE_% of the time. _RIVAL_ has just stolen one.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">That run was _CHANCE_% to work. Tackles like that are why I took up the game.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">_RIVAL_ had no business winning that: _CHANCE_% for the runner. Lovely.</remark>
  </event>

  <event name="pass_blocked" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ cuts out _PLAYER_'s pass, and _TEAM_ hold their heads.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">So late, and _PLAYER_ has given it to _RIVAL_!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ takes _PLAYER_'s pass, and a huge weight off _OPPONENT_.</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ rushes the break, and _RIVAL_ picks it off.</line>
    <line cond="_BREAK_ = 1" priority="4">_RIVAL_ gets back to cut out _PLAYER_'s pass. Break over.</line>
    <line cond="_BREAK_ = 1" priority="4">Won and lost again: _PLAYER_ throws the break to _RIVAL_.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">A dreadful place to lose it! _RIVAL_ picks off _PLAYER_.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">_PLAYER_ gives it to _RIVAL_, right by his own ring!</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Alarms for _TEAM_! _RIVAL_ has stolen _PLAYER_'s pass deep.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_MATE_ would have been in, but _RIVAL_ [cuts it out|gets there].</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">One pass too many from _PLAYER_, and _RIVAL_ takes it.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_RIVAL_ snuffs it out, with _MATE_ waiting by the ring.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ is made to stop a _PLAY_. _RIVAL_ takes it off _PLAYER_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ were waiting for that in their _DEFENCE_, and _RIVAL_ cuts it out.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ throws a _PLAY_ into the _DEFENCE_, and _RIVAL_ says thank you.</line>
    <line play="lob" priority="2">_PLAYER_'s lob hangs too long, and _RIVAL_ gets under it.</line>
    <line play="lob" priority="2">_RIVAL_ leaps and pulls down _PLAYER_'s lob!</line>
    <line play="lob" priority="2">Not high enough from _PLAYER_. _RIVAL_ has it.</line>
    <line play="lob" priority="2">_PLAYER_ tries to go over _RIVAL_, and _RIVAL_ goes higher.</line>
    <line play="lob" priority="2">_RIVAL_ plucks _PLAYER_'s lob out of the air.</line>
    <line play="lob" priority="2">_MATE_ waits for a lob that never lands. _RIVAL_ has it.</line>
    <line play="lob" priority="2">Up goes _RIVAL_, and _PLAYER_'s lob sticks in his glove!</line>
    <line play="lob" priority="2">_PLAYER_ floats it, and _RIVAL_ has all day.</line>
    <line play="lob" priority="2">What a spring from _RIVAL_! _PLAYER_'s lob is his.</line>
    <line play="lob" priority="2">_PLAYER_'s lob is a gift, and _RIVAL_ unwraps it.</line>
    <line play="lob" priority="2">_RIVAL_ climbs to take it before it can reach _MATE_.</line>
    <line play="lob" priority="2">A finger more and _PLAYER_'s lob was over. _RIVAL_ takes it.</line>
    <line play="comet" priority="2">_PLAYER_ goes for the comet, and it comes down on _RIVAL_.</line>
    <line play="comet" priority="2">A lovely tail on _PLAYER_'s comet, but _RIVAL_ plucks it out of the air.</line>
    <line play="comet" priority="2">_RIVAL_ tracks _PLAYER_'s comet all the way into his glove.</line>
    <line play="comet" priority="2">Everyone saw that comet coming, _RIVAL_ first.</line>
    <line play="comet" priority="2">_PLAYER_ aims for the stars and hits _RIVAL_.</line>
    <line play="comet" priority="2">_PLAYER_'s comet burns out. _RIVAL_ collects.</line>
    <line play="comet" priority="2">All that height from _PLAYER_, and it is _RIVAL_'s ball.</line>
    <line play="comet" priority="2">_MATE_ never gets to _PLAYER_'s comet. _RIVAL_ does.</line>
    <line play="comet" priority="2">_RIVAL_ brings _PLAYER_'s comet down for _OPPONENT_.</line>
    <line play="cross" priority="2">_RIVAL_ steps into the path of _PLAYER_'s cross.</line>
    <line play="cross" priority="2">_PLAYER_'s cross gets halfway, and meets _RIVAL_.</line>
    <line play="cross" priority="2">_PLAYER_ tries the switch, and _RIVAL_ has read it.</line>
    <line play="cross" priority="2">Across the floor from _PLAYER_, and straight to _RIVAL_.</line>
    <line play="cross" priority="2">_RIVAL_ sticks out an arm, and the cross never reaches _MATE_.</line>
    <line play="cross" priority="2">_RIVAL_ ambushes _PLAYER_'s cross between the lanes.</line>
    <line play="threader" priority="2">_PLAYER_ goes for the gap, and _RIVAL_ closes it.</line>
    <line play="threader" priority="2">_RIVAL_ gets down to _PLAYER_'s threader.</line>
    <line play="threader" priority="2">The needle has no eye this time. _RIVAL_ stops _PLAYER_'s pass.</line>
    <line play="threader" priority="2">_PLAYER_ skims it low, and _RIVAL_ scoops it off the floor.</line>
    <line play="threader" priority="2">Too fine from _PLAYER_. _RIVAL_ traps the threader.</line>
    <line play="threader" priority="2">_RIVAL_ drops a glove on it before it can slide to _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_'s flick is quick, and _RIVAL_ is quicker.</line>
    <line play="flick" priority="2">_RIVAL_ snatches _PLAYER_'s flick out of the air.</line>
    <line play="flick" priority="2">A lazy flick from _PLAYER_, and _RIVAL_ has it.</line>
    <line play="flick" priority="2">_RIVAL_ reads _PLAYER_'s wrist and takes the flick.</line>
    <line play="flick" priority="2">_PLAYER_ flicks for _MATE_, and _RIVAL_ nips in.</line>
    <line play="flick" priority="2">Only a short one from _PLAYER_, but _RIVAL_ gets between.</line>
    <line play="give-and-go" priority="2">_PLAYER_ gives, _MATE_ goes, and _RIVAL_ has the ball.</line>
    <line play="give-and-go" priority="2">_RIVAL_ breaks up the give and go.</line>
    <line play="give-and-go" priority="2">_PLAYER_ and _MATE_ try to trade it, and _RIVAL_ cuts in.</line>
    <line>_RIVAL_ [reads|picks off|intercepts] _PLAYER_'s pass.</line>
    <line>_PLAYER_ looks for _MATE_ and finds _RIVAL_.</line>
    <line>_RIVAL_ steps in front of _MATE_ and [takes it|steals it].</line>
    <line>_RIVAL_ gets a glove to it and gathers for _OPPONENT_.</line>
    <line>[Loose|Careless] from _PLAYER_, and _RIVAL_ pounces.</line>
    <line>_PLAYER_'s pass has _MATE_'s name on it, but _RIVAL_ signs for it.</line>
    <line>Stolen! _RIVAL_ takes it off _PLAYER_'s throw.</line>
    <line>_RIVAL_ saw that pass before _PLAYER_ did.</line>
    <line>_MATE_ is still waiting. _RIVAL_ has it.</line>
    <line>Cut out by _RIVAL_, and _PLAYER_ knows it was poor.</line>
    <line>_PLAYER_ throws, and the wrong colours catch. _RIVAL_.</line>
    <line>_RIVAL_ turns _PLAYER_'s pass into a ball for _OPPONENT_.</line>
    <line>It never reaches _MATE_. Good work, _RIVAL_.</line>
    <line>_PLAYER_ telegraphs it, and _RIVAL_ takes the message.</line>
    <line>Intercepted! _RIVAL_ was lying in wait for _PLAYER_.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">That makes _RIVALSTOPS_ stops for _RIVAL_. I had one day like that, and I have dined on it for thirty years.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">_RIVAL_ again, and that is _RIVALSTOPS_ stops. If a scorer gets the award today, I am leaving.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_RIVAL_ has taken _DUELSLOST_ duels off _PLAYER_ now. He is reading him like a docking sign.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_RIVAL_ again, and that is _DUELSLOST_ duels he has won with _PLAYER_. They should share a shuttle home.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">That makes _DUELSLOST_ duels won by _RIVAL_ against _PLAYER_. He has spotted something in the wind-up.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ is up to _RIVALSTOPS_ stops. The good ones look lucky, because they are already there.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">That is _RIVALSTOPS_ stops by _RIVAL_. He is not quick. He just leaves early.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ has ended _RIVALSTOPS_ attacks today. Show that to the young ones, not the goals.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_" priority="7" topic="failing">That is _PLAYLOST_ times the _PLAY_ has gone wrong for _TEAM_. At some point it stops being bad luck.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_" priority="7" topic="failing">_OPPONENT_ have eaten the _PLAY_ _PLAYLOST_ times, and _TEAM_ keep serving it.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_ and _PLAYWON_ >= 1" priority="7" topic="failing">The _PLAY_: _PLAYWON_ good, _PLAYLOST_ lost. Somebody on the bench of _TEAM_ is too proud.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ has given it away _PLAYERLOST_ times. Check which colours he thinks he is wearing.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">That is _PLAYERLOST_ lost by _PLAYER_. He is trying the pass he wants, not the one that is there.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ is up to _PLAYERLOST_ turnovers. My old coach would have beamed him to another planet.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">_PLAYER_ used to play for _OPPONENT_. Passing to them is a hard habit to break.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">They know _PLAYER_ at _OPPONENT_. They watched that pass in training every day.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">That is the trouble with facing your old club. They know _PLAYER_'s tricks too.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">It is _PLAYER_'s first match for them. He does not know yet where _MATE_ likes it.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">Go easy, it is _PLAYER_'s debut. He has barely learned their names.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">A debut is like that. _PLAYER_ threw it where his old team-mates would have been.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">That is the second _PLAY_ that _TEAM_ have lost. Somebody on the other bench has done his homework.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">Twice now the _PLAY_ has failed. You are allowed to look at the defence before you throw.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">A second _PLAY_ gone. When they show you a _DEFENCE_, throw anything else.</remark>
  </event>

  <event name="shot_blocked" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">That was the chance! _RIVAL_ denies _PLAYER_ with time almost up.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_, so late… and _RIVAL_ blocks it!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_RIVAL_ throws himself at _PLAYER_'s shot! What a moment for it!</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">_RIVAL_ blocks _PLAYER_. _OPPONENT_ are giving nothing away, even now.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">Nothing is going right for _TEAM_: _RIVAL_ stops _PLAYER_.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">_PLAYER_ tries to get one back, and _RIVAL_ will not have it.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ shoots from too far out, and _RIVAL_ has it covered.</line>
    <line cond="_DISTANCE_ = 3" priority="3">A long throw from _PLAYER_, and _RIVAL_ sees it all the way.</line>
    <line cond="_DISTANCE_ = 3" priority="3">Ambitious from _PLAYER_. _RIVAL_ is in the way.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">From point-blank range, and somehow _RIVAL_ stops _PLAYER_!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ is right on the ring… and _RIVAL_ blocks it!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">How did _RIVAL_ keep that out? _PLAYER_ was a step away!</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ shoots into the _DEFENCE_, and it comes off _RIVAL_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">The _DEFENCE_ stands firm, and _RIVAL_ takes _PLAYER_'s shot.</line>
    <line cond="_MATCHUP_ = -1" priority="2">No way through the _DEFENCE_ for _PLAYER_. _RIVAL_ blocks.</line>
    <line cond="_LANE_ != 0" priority="2">_PLAYER_ tries it from the flank, and _RIVAL_ closes the angle.</line>
    <line cond="_LANE_ != 0" priority="2">From out by the wall, _PLAYER_ can find only _RIVAL_.</line>
    <line cond="_LANE_ != 0" priority="2">The angle is thin, and _RIVAL_ fills it. No goal for _PLAYER_.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">_PLAYER_ wants another, and _RIVAL_ says no.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">Not this time, _PLAYER_! _RIVAL_ blocks.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">_PLAYER_ has scored already, but _RIVAL_ stops this one.</line>
    <line>_PLAYER_ shoots… [blocked|stopped] by _RIVAL_!</line>
    <line>_RIVAL_ [leaps|dives|stretches] to deny _PLAYER_!</line>
    <line>_PLAYER_ lets fly, and _RIVAL_ takes it full on the [chest|visor].</line>
    <line>A [huge|fine] block by _RIVAL_ keeps _PLAYER_ out.</line>
    <line>_PLAYER_ throws, and _RIVAL_'s rig rings like a bell!</line>
    <line>_RIVAL_ gets a forearm to _PLAYER_'s shot!</line>
    <line>That looked in, until _RIVAL_ arrived.</line>
    <line>_PLAYER_ winds up, and _RIVAL_ smothers it.</line>
    <line>Sparks off _RIVAL_'s shoulder! _PLAYER_ is denied.</line>
    <line>_RIVAL_ puts himself between _PLAYER_ and the ring.</line>
    <line>_PLAYER_ goes for the ring, and hits _RIVAL_.</line>
    <line>Blocked! _RIVAL_ read _PLAYER_'s arm.</line>
    <line>_RIVAL_ spreads himself, and _PLAYER_ cannot get it by.</line>
    <line>_PLAYER_ gives it everything, and _RIVAL_ stands up to it.</line>
    <line>The ring stays dark. _RIVAL_ has stopped _PLAYER_.</line>
    <line>A stinger from _PLAYER_, and _RIVAL_ wears it!</line>
    <line>_PLAYER_ sees the ring, and then only _RIVAL_.</line>
    <line>Brave from _RIVAL_, right in the line of _PLAYER_'s throw!</line>
    <line>_RIVAL_ beats away _PLAYER_'s shot.</line>
    <line>_PLAYER_ fires, and _RIVAL_ is equal to it.</line>
    <line>The crowd is up… but _RIVAL_ has blocked _PLAYER_.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">_RIVAL_ has _RIVALSTOPS_ stops. He will be one big bruise tomorrow, and proud of every part of it.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">That is _RIVALSTOPS_ stops for _RIVAL_. This is the match he will bore his grandchildren with.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">_RIVAL_ has won _DUELSLOST_ duels with _PLAYER_. By now _PLAYER_ is aiming at him without meaning to.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">_PLAYER_ against _RIVAL_, and that is _DUELSLOST_ duels to _RIVAL_. The ring looks very small behind someone who has your number.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">That is _DUELSLOST_ duels that _PLAYER_ has lost to _RIVAL_. I would be reminding him, too.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">_PLAYER_ has gone _DROUGHT_ matches without a goal, and he threw that like someone who knows it.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">No goal in _DROUGHT_ matches for _PLAYER_. When it is like that, every defender is three wide.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">The wait goes on for _PLAYER_: _DROUGHT_ matches, and this one so far.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYER_ has had _PLAYERSHOTS_ shots, and nothing. His team-mates have started waving at him.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYER_ is nought from _PLAYERSHOTS_. I admire the confidence. I would not pass to it.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">That is _PLAYERSHOTS_ tries without a goal for _PLAYER_. He is keeping the defence warm, at least.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">_PLAYER_ scores that _CHANCE_% of the time. That block is worth a goal, and it will not be on the scoreboard.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">A chance of _CHANCE_%, and _RIVAL_ took it off him. That is the finest thing you will see today.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">That was _CHANCE_% a goal. _RIVAL_ should be carried round the arena.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">That shot was worth _CHANCE_%. It is a way of giving the ball back with a flourish.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">Only _CHANCE_% from there. _PLAYER_ had team-mates, I counted three.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">I make that a chance of _CHANCE_%. As a Guard, I begged them to throw those.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">_TEAM_ have had _SHOTS_ shots and scored _SCORED_. They are doing all the hard parts and not the last.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">From _SHOTS_ shots, _TEAM_ have scored _SCORED_. That kind of waste comes back for you.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">Shot number _SHOTS_ for _TEAM_, with _SCORED_ to show for it. _OPPONENT_ are blocking as if it were personal.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">Stop number _RIVALSTOPS_ for _RIVAL_. That ball is live, remember. It feels like kissing a reactor.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">_RIVAL_ has _RIVALSTOPS_ stops. You do not block with the rig, you block with the character.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">That is _RIVALSTOPS_ stops for _RIVAL_ today. He has the gift: he does not mind being hit.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">_PLAYER_ has _SEASONGOALS_ this season, so _RIVAL_ has stopped a proper thrower there.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">It is no small thing to block _PLAYER_. He has scored _SEASONGOALS_ this season.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">_PLAYER_ did not get to _SEASONGOALS_ for the season by sulking. He will be back.</remark>
  </event>

  <event name="shot_missed" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_ has the ring at his mercy, with time almost up… and misses!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">So late, so close, and _PLAYER_ is wide!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_ could have been the hero! It flies past the ring.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ tries his luck from three steps, and it sails wide.</line>
    <line cond="_DISTANCE_ = 3" priority="3">A long way out, and _PLAYER_'s throw drifts off line.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ has the distance, but not the aim.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">From one step out, _PLAYER_ puts it wide! He cannot believe it.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Oh, _PLAYER_! It was harder to miss!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ is on top of the ring, and throws it past!</line>
    <line>_PLAYER_ shoots… just wide! _RIVAL_ brings it away.</line>
    <line>_PLAYER_ beats the defence, but not the ring. _RIVAL_ collects.</line>
    <line>Wide from _PLAYER_, and _OPPONENT_ breathe again.</line>
    <line>_PLAYER_ drags it past the ring.</line>
    <line>It slips off _PLAYER_'s glove, and misses.</line>
    <line>_PLAYER_'s shot finds only the end wall.</line>
    <line>A whisker away from _PLAYER_! _RIVAL_ picks it up.</line>
    <line>_PLAYER_ snatches at it, and the ring stays dark.</line>
    <line>Off target from _PLAYER_, and it is _RIVAL_'s ball.</line>
    <line>_PLAYER_ watches it, wills it… and it goes by.</line>
    <line>Plenty of power from _PLAYER_, and no ring.</line>
    <line>_PLAYER_ misses, and stares at his glove.</line>

    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">That goes in _CHANCE_% of the time. _PLAYER_ will be seeing it on the ceiling tonight.</remark>
    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">A chance of _CHANCE_%. I could have scored it, Ilo, and I threw like a cargo crane.</remark>
    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">That was _CHANCE_% a goal. The ring has not moved in all my years, and still it surprises them.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">That is what _DROUGHT_ matches without a goal does. _PLAYER_ is steering it instead of throwing it.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">_PLAYER_ has not scored in _DROUGHT_ matches. He needs one to go in off somebody's backside.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">Dry for _DROUGHT_ matches, and now that. Somebody should hide the recordings from _PLAYER_.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYER_ has had _PLAYERSHOTS_ shots and no goal. The end wall is taking a beating.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">Shot number _PLAYERSHOTS_ for _PLAYER_, and still nothing. Have his visor looked at.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">Nought from _PLAYERSHOTS_ for _PLAYER_. He keeps getting there, I will give him that and no more.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">_PLAYER_ threw that on _ENERGY_ energy. The arm is the first thing to go.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">Look at the gauge: _ENERGY_ energy. _PLAYER_ was too tired to enjoy it anyway.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">With _ENERGY_ energy left, the ball weighs as much as I do. No wonder _PLAYER_ missed.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">That would have levelled it. You do not get many with nobody left in the way.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">One behind, the defence beaten, and wide. _TEAM_ may want that one back.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">_PLAYER_ had the equaliser in his glove. Misses like that keep a ledger.</remark>
  </event>

  <event name="rebound" turns="3">
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">It comes back to _PLAYER_, but there is no time to use it.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ gathers the rebound as the siren goes.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ has the loose ball, a second too late.</line>
    <line>It rebounds to _PLAYER_! _TEAM_ still have it.</line>
    <line>_PLAYER_ is first to the loose ball.</line>
    <line>The block drops kindly for _PLAYER_.</line>
    <line>_PLAYER_ [follows up|pounces on the rebound].</line>
    <line>Loose ball… and _PLAYER_ has it for _TEAM_!</line>
    <line>It spins back out to _PLAYER_!</line>
    <line>_OPPONENT_ cannot clear it. _PLAYER_ gathers.</line>
    <line>A second helping for _TEAM_, as _PLAYER_ collects.</line>
    <line>_PLAYER_ reads the bounce and keeps it alive.</line>
    <line>Off the block and into _PLAYER_'s glove!</line>
    <line>Still _TEAM_! _PLAYER_ sweeps up.</line>
    <line>_PLAYER_ scrambles it back.</line>
    <line>The ball squirts free, and _PLAYER_ is on it.</line>
    <line>Blocked, but not won: _PLAYER_ has the rebound.</line>
    <line>_PLAYER_ was waiting for the scraps, and gets them.</line>
  </event>

  <event name="fast_break" turns="3">
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ has the whole floor ahead, and no time to use it.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">The break is on for _PLAYER_… but there is the siren.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_OPPONENT_ are caught out, and the clock saves them.</line>
    <line>_OPPONENT_ are caught forward, and _PLAYER_ is away!</line>
    <line>Fast break! _PLAYER_ has open floor ahead.</line>
    <line>_PLAYER_ looks up, and there is nobody home.</line>
    <line>_TEAM_ [pour|stream] forward on the break.</line>
    <line>Now _OPPONENT_ must scramble back.</line>
    <line>_PLAYER_ turns, and the break is on!</line>
    <line>_OPPONENT_ are all facing the wrong way!</line>
    <line>Space everywhere for _PLAYER_!</line>
    <line>Defence to attack in a blink, and _PLAYER_ leads it!</line>
    <line>Here come _TEAM_, at speed!</line>
    <line>_PLAYER_ has stolen a march on the lot of them!</line>
    <line>_OPPONENT_ are stranded up the floor!</line>
    <line>The floor tilts! _PLAYER_ is off on the break.</line>
    <line>_PLAYER_ smells a break.</line>
    <line>Skates howl as _OPPONENT_ try to get back.</line>
    <line>A break for _TEAM_, and _PLAYER_ has the ball!</line>
    <line>_PLAYER_ has caught _OPPONENT_ out of shape!</line>
    <line>It is wide open for _TEAM_ now!</line>
  </event>

  <event name="foul" turns="3">
    <line cond="_DERBY_ = 1" priority="3">Derby tempers! _RIVAL_ goes through _PLAYER_, and it is a foul.</line>
    <line cond="_DERBY_ = 1" priority="3">_RIVAL_ leaves a derby greeting on _PLAYER_. Foul.</line>
    <line cond="_DERBY_ = 1" priority="3">No neighbourly love from _RIVAL_. _PLAYER_ is fouled.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">_RIVAL_ fouls _PLAYER_, with the ring in sight.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">_PLAYER_ was getting too close, so _RIVAL_ fouls him.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">A desperate grab by _RIVAL_ near his own ring. _TEAM_ keep it.</line>
    <line>_RIVAL_ [trips|holds|clatters] _PLAYER_. Foul, and _TEAM_ keep the ball.</line>
    <line>The whistle goes: _RIVAL_ was [late|high] on _PLAYER_.</line>
    <line>_RIVAL_ gets all of _PLAYER_ and none of the ball. Foul.</line>
    <line>_RIVAL_ hooks _PLAYER_'s rig, and the referee has seen it.</line>
    <line>Foul by _RIVAL_. _PLAYER_ keeps it where he is.</line>
    <line>_RIVAL_ pleads, but that was a foul on _PLAYER_.</line>
    <line>_PLAYER_ is stopped by _RIVAL_, and not legally.</line>
    <line>A clumsy one from _RIVAL_, and it stays with _PLAYER_.</line>
    <line>_RIVAL_ clips _PLAYER_'s skates. Whistle.</line>
    <line>An elbow from _RIVAL_, and _TEAM_ keep possession.</line>
    <line>_RIVAL_ hangs on to _PLAYER_ for far too long. Foul.</line>
    <line>That is not a tackle, _RIVAL_. _PLAYER_ gets the foul.</line>

    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">_RIVAL_ had lost _DUELSWON_ duels with _PLAYER_. I do not approve of that foul, but I recognise it.</remark>
    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">That is what comes of losing _DUELSWON_ duels. _RIVAL_ has decided to introduce himself properly.</remark>
    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">_RIVAL_ has lost _DUELSWON_ duels to _PLAYER_, and that was the bill.</remark>
  </event>

  <event name="penalty_scored">
    <line cond="_DECIDED_ = 1" priority="20">_PLAYER_ scores, and that settles it! _TEAM_ take the shoot-out!</line>
    <line cond="_DECIDED_ = 1" priority="20">It is through! _PLAYER_ ends the shoot-out for _TEAM_!</line>
    <line cond="_PENALTIES_ = 0" priority="2">_PLAYER_ has the nerve, and the shoot-out is level.</line>
    <line cond="_PENALTIES_ = 0" priority="2">_PLAYER_ answers! Nothing between them again.</line>
    <line cond="_PENALTIES_ > 0" priority="2">_PLAYER_ scores, and _TEAM_ lead the shoot-out by _PENALTIES_.</line>
    <line cond="_PENALTIES_ > 0" priority="2">Through it goes from _PLAYER_. Over to _OPPONENT_.</line>
    <line>_PLAYER_ [scores|beats _RIVAL_|holds steady and scores]. _SCORE_.</line>
    <line>In it goes from _PLAYER_! _SCORE_.</line>
    <line>_PLAYER_ waits for _RIVAL_ to move, and throws the other way.</line>
    <line>Cold as deep space, _PLAYER_ lights the ring.</line>
    <line>_RIVAL_ gets close, but _PLAYER_'s penalty is through.</line>
    <line>One breath, one throw, and _PLAYER_ scores.</line>

    <remark cond="_PLAYERGOALS_ >= 1 and _DECIDED_ = 0" priority="12" topic="penalty">_PLAYER_ scored in the match as well. Some arms do not know they are supposed to shake.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 21 and _DECIDED_ = 0" priority="12" topic="penalty">_PLAYER_ is _AGE_, and he skated up to that as if he were fetching the milk.</remark>
  </event>

  <event name="penalty_saved">
    <line cond="_DECIDED_ = 1" priority="20">_RIVAL_ blocks it, and it is over! _OPPONENT_ take the shoot-out!</line>
    <line cond="_DECIDED_ = 1" priority="20">_PLAYER_ is stopped! _RIVAL_ ends the shoot-out for _OPPONENT_!</line>
    <line cond="_PENALTIES_ &lt; 0" priority="2">_RIVAL_ stops _PLAYER_, and _TEAM_ stay behind in the shoot-out.</line>
    <line cond="_PENALTIES_ = 0" priority="2">_RIVAL_ denies _PLAYER_, and the shoot-out stays level.</line>
    <line>_RIVAL_ [stops|blocks] _PLAYER_'s penalty!</line>
    <line>_PLAYER_ throws, and _RIVAL_ [is equal to it|guesses right]!</line>
    <line>_RIVAL_ stands tall, and _PLAYER_ hits him!</line>
    <line>Blocked! _PLAYER_ turns away, and _RIVAL_ roars.</line>
    <line>_RIVAL_ gets a glove to _PLAYER_'s penalty!</line>
    <line>_PLAYER_ hesitates, and _RIVAL_ reads it!</line>
    <line>No! _RIVAL_ keeps _PLAYER_ out.</line>

    <remark cond="_PLAYERGOALS_ >= 1 and _DECIDED_ = 0" priority="12" topic="penalty">_PLAYER_ scored in the match, too. It is a different ring when everyone is standing still.</remark>
    <remark cond="_DECIDED_ = 0" priority="11" topic="blocker">_RIVAL_ is their best blocker, and this is the one hour when the whole galaxy knows it.</remark>
  </event>

  <event name="rotation">
    <line cond="_DEBUT_ = 1" priority="4">A first outing for _PLAYER_, on for _MATE_.</line>
    <line>_PLAYER_ [comes on|is on|is beamed on] for _MATE_.</line>
    <line>_MATE_ [takes a breather|is beamed to the bench|gets a rest]; _PLAYER_ is on.</line>
    <line>[Fresh legs|A change in the stack|A flash of the beam]: _PLAYER_ for _MATE_.</line>
    <line>_MATE_ [fades out|shimmers off|is gone], and _PLAYER_ [appears|arrives].</line>
    <line>_PLAYER_ [relieves|takes over from|swaps with] _MATE_.</line>
    <line>The beam [takes|lifts] _MATE_ and [leaves|sets down] _PLAYER_.</line>

    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">Here is _PLAYER_, for his first match with _TEAM_. The beam makes everyone queasy the first time.</remark>
    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">A debut for _PLAYER_. Get an early touch, hit somebody, and then it is just Shockball.</remark>
    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">_PLAYER_ is on, and he has never played for _TEAM_ before. _MATE_ has left him a warm spot.</remark>
    <remark cond="_DEBUT_ = 1 and _AGE_ > 0 and _AGE_ &lt;= 19" priority="10" topic="debut">_PLAYER_ is beamed on for his debut, at _AGE_. Somewhere a whole family is standing on the furniture.</remark>
    <remark cond="_DEBUT_ = 1 and _AGE_ > 0 and _AGE_ &lt;= 19" priority="10" topic="debut">A debut at _AGE_ for _PLAYER_. The rig looks as if he is meant to grow into it.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">Here comes _PLAYER_, who used to play for _OPPONENT_. Listen to the welcome.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">_PLAYER_ is on against his old club. I did that once, and was booked before I had finished materialising.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">_OPPONENT_ know all about _PLAYER_. They used to pay him.</remark>
  </event>

  <event name="substitution" turns="3">
    <line>Substitution for _TEAM_: _PLAYER_ replaces _MATE_.</line>
    <line>_TEAM_ turn to _PLAYER_, and _MATE_'s match is over.</line>
    <line>That is all for _MATE_. _PLAYER_ comes in from the reserves.</line>
    <line>_PLAYER_ gets the call, and _MATE_ powers down his rig.</line>
    <line>A change by _TEAM_: _MATE_ out, _PLAYER_ in.</line>
    <line>_MATE_ makes way for _PLAYER_, and will not be back.</line>

    <remark cond="_DEBUT_ = 1" priority="10" topic="debut">A debut for _PLAYER_, straight from the reserves. No time to be nervous, which is the best way.</remark>
  </event>

  <event name="replacement" turns="3">
    <line>_PLAYER_ [takes|fills] _MATE_'s place for _TEAM_.</line>
    <line>With _MATE_ gone, _TEAM_ bring in _PLAYER_.</line>
    <line>_PLAYER_ steps into the gap that _MATE_ leaves.</line>
  </event>

  <event name="instruction" turns="3">
    <line>A change of plan: _TEAM_ will now _TACTIC_.</line>
    <line>Word comes from the bench: _TEAM_ are to _TACTIC_.</line>
    <line>_TEAM_ have been told to _TACTIC_.</line>
    <line>New orders in the visors: _TEAM_ will _TACTIC_.</line>
    <line>The _TEAM_ bench wants them to _TACTIC_.</line>
    <line>From here, _TEAM_ mean to _TACTIC_.</line>
    <line>A rethink by _TEAM_, who will _TACTIC_.</line>
    <line>The signal goes out to _TEAM_: _TACTIC_.</line>
    <line>Look for _TEAM_ to _TACTIC_ now.</line>
    <line>_TEAM_ adjust, and will _TACTIC_.</line>
    <line>The message for _TEAM_ is to _TACTIC_.</line>
    <line>Fresh instructions: _TEAM_ are going to _TACTIC_.</line>
  </event>

  <event name="style" turns="3">
    <line cond="_VALUE_ = 2" priority="2">_TEAM_ throw everyone forward: all-out attack.</line>
    <line cond="_VALUE_ = 2" priority="2">All-out attack from _TEAM_, and never mind their own ring.</line>
    <line cond="_VALUE_ = 2" priority="2">Shields down, engines up: _TEAM_ go to all-out attack.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ seal the airlock: all-out defence.</line>
    <line cond="_VALUE_ = -2" priority="2">All-out defence from _TEAM_. Everyone back.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ pack in round their own ring: all-out defence.</line>
    <line cond="_VALUE_ = 1" priority="2">_TEAM_ switch to an attacking style.</line>
    <line cond="_VALUE_ = 1" priority="2">_TEAM_ set themselves to attack.</line>
    <line cond="_VALUE_ = 1" priority="2">The order for _TEAM_ is to attack.</line>
    <line cond="_VALUE_ = -1" priority="2">_TEAM_ switch to a defending style.</line>
    <line cond="_VALUE_ = -1" priority="2">_TEAM_ set themselves to defend.</line>
    <line cond="_VALUE_ = -1" priority="2">Safety first for _TEAM_, who will defend.</line>
    <line>_TEAM_ [change|switch] their style to _TACTIC_.</line>
    <line>A new style for _TEAM_: _TACTIC_.</line>
    <line>The _TEAM_ bench turns the dial to _TACTIC_.</line>
  </event>

  <event name="boost" turns="3">
    <line cond="_VALUE_ = 1">_TEAM_ [turn on|light] the boost.</line>
    <line cond="_VALUE_ = 1">Hear those rigs whine! _TEAM_ are on boost.</line>
    <line cond="_VALUE_ = 1">Boost on for _TEAM_: more power, and more drain.</line>
    <line cond="_VALUE_ = 1">_TEAM_ push their rigs into the red.</line>
    <line cond="_VALUE_ = 1">The boost comes on for _TEAM_.</line>
    <line cond="_VALUE_ = 1">_TEAM_ call for boost, and will pay for it in energy.</line>
    <line cond="_VALUE_ = 0">_TEAM_ go back to normal power.</line>
    <line cond="_VALUE_ = 0">The rigs of _TEAM_ settle to their usual hum.</line>
    <line cond="_VALUE_ = 0">Normal power again for _TEAM_.</line>
    <line cond="_VALUE_ = -1">_TEAM_ ease off to save their legs.</line>
    <line cond="_VALUE_ = -1">_TEAM_ turn their rigs down low.</line>
    <line cond="_VALUE_ = -1">Anti-boost for _TEAM_, who are saving energy.</line>
  </event>

  <event name="shape" turns="3">
    <line>_TEAM_ [shift|move|change] to a _TACTIC_.</line>
    <line>A new shape for _TEAM_: the _TACTIC_.</line>
    <line>_TEAM_ redraw themselves as a _TACTIC_.</line>
  </event>

  <event name="threshold" turns="3">
    <line>_TEAM_ will now change players at _TACTIC_ energy.</line>
    <line>_TEAM_ reset the beam: players come off at _TACTIC_ energy.</line>
    <line>The _TEAM_ stacks will now turn over at _TACTIC_ energy.</line>
  </event>

  <event name="booking" turns="3">
    <line>_PLAYER_ is [booked|shown the yellow light] for that.</line>
    <line>Yellow for _PLAYER_. One more and he is off.</line>
    <line>The referee takes _PLAYER_'s number.</line>
    <line>That costs _PLAYER_ a booking.</line>
    <line>_PLAYER_ argues, and is booked all the same.</line>
    <line>A booking for _PLAYER_, who must be careful now.</line>

    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">Booked in the first half. _PLAYER_ has a long time to tackle politely, and _OPPONENT_ know it.</remark>
    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">_PLAYER_ has to go the whole second half on that booking. I would run at him every time.</remark>
    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">A booking in minute _MINUTE_. I generally saved mine for later, like pudding.</remark>
  </event>

  <event name="sent_off" turns="3">
    <line>_PLAYER_ is SENT OFF! _TEAM_ must make do with a bot.</line>
    <line>Red for _PLAYER_! He is SENT OFF, and a bot fills his place.</line>
    <line>_PLAYER_ is SENT OFF! The beam takes him, and it will not bring him back.</line>

    <remark cond="_MT_ >= 10" priority="29" topic="off">_TEAM_ have _MT_ minutes with a bot in that stack. I have played beside bots. It is like being marked by your own side.</remark>
    <remark cond="_MT_ >= 10" priority="29" topic="off">_PLAYER_ leaves them a bot for _MT_ minutes. He had better buy the drinks for a month.</remark>
    <remark cond="_MT_ &lt; 10" priority="29" topic="off">So late, too. _PLAYER_ has gained nothing by that but an early wash.</remark>
  </event>

  <event name="injury" turns="3">
    <line cond="_VALUE_ >= 14" priority="2">_PLAYER_ is down, and it looks a bad one.</line>
    <line cond="_VALUE_ >= 14" priority="2">The medics are with _PLAYER_ at once. This is serious.</line>
    <line cond="_VALUE_ >= 14" priority="2">The arena goes quiet. _PLAYER_ is badly hurt.</line>
    <line>_PLAYER_ is hurt and cannot go on.</line>
    <line>_PLAYER_ signals to the bench. His match is over.</line>
    <line>That one hurt _PLAYER_, and he has to come off.</line>

    <remark cond="_VALUE_ >= 14" priority="29" topic="hurt">That looks like _VALUE_ days out for _PLAYER_. No jokes from me. The rig only does so much.</remark>
    <remark cond="_VALUE_ >= 14" priority="29" topic="hurt">I am told _VALUE_ days. The pain is nothing, it is watching the others train.</remark>
    <remark cond="_VALUE_ >= 2 and _VALUE_ &lt; 14" priority="29" topic="hurt">They are saying _VALUE_ days for _PLAYER_. He will tell them half that, and he will be lying.</remark>
    <remark cond="_VALUE_ >= 2 and _VALUE_ &lt; 14" priority="29" topic="hurt">About _VALUE_ days out, I hear. _PLAYER_ will be sore, but he will be back.</remark>
  </event>

  <event name="surge" turns="3">
    <line cond="_VALUE_ = 0">The ball crackles: a shock surge lifts _TEAM_!</line>
    <line cond="_VALUE_ = 0">A shock surge! The charge pours into _TEAM_!</line>
    <line cond="_VALUE_ = 0">Lightning off the ball, and _TEAM_ are surging!</line>
    <line cond="_VALUE_ = 1">A strong surge! The lights dim, and _TEAM_ are glowing!</line>
    <line cond="_VALUE_ = 2">A GREAT SURGE! You may never see another. Nothing can stop _TEAM_ now!</line>

    <remark cond="_VALUE_ = 0" priority="29" topic="surge">A surge lasts only a few minutes, so _TEAM_ should spend it. I had one once. I tasted copper for a week.</remark>
    <remark cond="_VALUE_ = 0" priority="29" topic="surge">While that lasts, every one of _TEAM_ is stronger. _OPPONENT_ should hold the ball and think of home.</remark>
    <remark cond="_VALUE_ >= 1" priority="29" topic="surge">I played twenty years and never saw one that size. _OPPONENT_ cannot fight it. They can only wait.</remark>
  </event>

  <event name="half_time" turns="3">
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">Half-time: _SCORE_. _TEAM_ are in front, with one half to go.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">At the break it is _SCORE_, and the tie is with _TEAM_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">Half-time in the second leg, and _TEAM_ lead the tie: _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">Half-time, and neither ring has been lit: _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">No goals at the break. _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">The siren ends a half without a goal: _SCORE_.</line>
    <line cond="_LEAD_ >= 3" priority="3">Half-time: _SCORE_, and _TEAM_ are far out in front.</line>
    <line cond="_LEAD_ >= 3" priority="3">The siren is a mercy for _OPPONENT_. _SCORE_ at the break.</line>
    <line cond="_LEAD_ >= 3" priority="3">_TEAM_ go in _LEAD_ clear. Half-time, _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="2">Half-time: _SCORE_, and _TEAM_ just have the edge.</line>
    <line cond="_LEAD_ = 1" priority="2">One goal in it at the break, and _TEAM_ have it. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="2">The siren goes with _TEAM_ narrowly ahead: _SCORE_.</line>
    <line cond="_LEAD_ > 0">Half-time: _SCORE_, and _TEAM_ have the upper hand.</line>
    <line cond="_LEAD_ > 0">That is the half. It is _SCORE_, and _TEAM_ lead.</line>
    <line cond="_LEAD_ > 0">Off they go to recharge, with _TEAM_ ahead: _SCORE_.</line>
    <line cond="_LEAD_ = 0">Half-time, with nothing between them: _SCORE_.</line>
    <line cond="_LEAD_ = 0">Level at the break, _SCORE_.</line>
    <line cond="_LEAD_ = 0">There is the siren, and it is all to play for at _SCORE_.</line>

    <remark cond="_LEG_ = 2 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="36">Three halves gone, one to go, and _TEAM_ ahead by _LEAD_. This is where a tie gets honest.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="36">_OPPONENT_ are behind by _LEAD_ in the tie, with one half left. No use saving anything now.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = 0" priority="36">Three halves of Shockball, and dead level. Somebody had better start thinking about penalties.</remark>
    <remark cond="_FINAL_ = 1 and _LEAD_ > 0" priority="36">_TEAM_ are one half from the cup. The worst thing they can do in there is look at it.</remark>
    <remark cond="_CORE_ = 1" priority="36">Half a match in this gravity is a whole one anywhere else. Shots are _SHOTS_ for _TEAM_ and _OPPSHOTS_ for _OPPONENT_.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">_TEAM_ were behind in that half, and go in ahead. That makes the water taste better.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">_OPPONENT_ had the lead and mislaid it. Their coach will be asking who had it last.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">Behind, then in front. _TEAM_ have learned they can take a punch, and _OPPONENT_ have learned it too.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2" priority="34">_OPPONENT_ were _WORST_ up. It is level, but only one dressing room will feel it that way.</remark>
    <remark cond="_LEAD_ = 0 and _BEST_ >= 2" priority="34">_TEAM_ led by _BEST_ and have nothing to show for it. I would stay out of that room.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="34">_TEAM_ were given _ODDS_%, and they lead. The danger now is having time to think about it.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="34">Nobody had _TEAM_ ahead at the break: _ODDS_% at the start. There will be cups flying next door.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">_TEAM_ lead, though they are outshot _OPPSHOTS_ to _SHOTS_. I would take it, and I would not trust it.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">Shots are _OPPSHOTS_ to _SHOTS_ for _OPPONENT_, and they are behind. They need not change much but the aim.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">_OPPONENT_ have had more shots, _OPPSHOTS_ to _SHOTS_. The scoreboard is not interested.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">Shots are _SHOTS_ to _OPPSHOTS_. That lead is no accident, and _OPPONENT_ must win the ball further from home.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">_TEAM_ have outshot them _SHOTS_ to _OPPSHOTS_. _OPPONENT_ have spent the half facing their own ring.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">The shots are _SHOTS_ to _OPPSHOTS_. If I coached _OPPONENT_, I would start with who is meant to be tackling.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">It is _SHOTS_ to _OPPSHOTS_ in shots. All the coach of _TEAM_ has to do in there is not spoil it.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Shots are close, _SHOTS_ to _OPPSHOTS_. _TEAM_ have just thrown theirs better.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Only _SHOTS_ to _OPPSHOTS_ in shots. The difference is what happens in the last step.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Not much in the play: shots are _SHOTS_ to _OPPSHOTS_. _OPPONENT_ should be annoyed, not afraid.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">_TEAM_ are ahead on finishing. With shots at _SHOTS_ to _OPPSHOTS_, it is nothing to get fat on.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_OPPONENT_ are _LEAD_ down at the break. I have sat in that room. The coach says win the second half, and nobody looks up.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_TEAM_ are _LEAD_ ahead. The only side that can beat them now is wearing the same colours.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_OPPONENT_ are _LEAD_ behind. At that point our coach used to just hand round the fruit.</remark>
    <remark cond="_LEAD_ = 2" priority="32">Two goals is the lead I trusted least. Big enough to relax on, small enough to lose.</remark>
    <remark cond="_LEAD_ = 2" priority="32">_TEAM_ lead by two, so the next goal either ends this or starts it.</remark>
    <remark cond="_LEAD_ = 1" priority="32">One goal is no lead at all in this sport. _TEAM_ should play as if it were level.</remark>
    <remark cond="_LEAD_ = 1" priority="32">_OPPONENT_ are one throw from level. I would tell them that, and then let them breathe.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 15" priority="32">Stop the round now and _TEAM_ are _PLACE_, up from _WAS_. Sadly for them, nobody will.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 15" priority="32">Half a match from climbing to _PLACE_. _TEAM_ began the day _WAS_.</remark>
    <remark cond="_LEAD_ = 0 and _GOALS_ = 0" priority="32">Not a goal. Two defences doing their jobs, and I may be the only one here who is happy.</remark>
    <remark cond="_LEAD_ = 0 and _GOALS_ = 0" priority="32">Shots are _SHOTS_ to _OPPSHOTS_ and goals are none. Frame it and hang it in every Guard's kitchen.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 2" priority="32">Level, but _TEAM_ have had the shots, _SHOTS_ to _OPPSHOTS_. _OPPONENT_ will be the gladder of the rest.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 2" priority="32">_TEAM_ have outshot them _SHOTS_ to _OPPSHOTS_ for no lead. That nags at you.</remark>
    <remark cond="_LEAD_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 2" priority="32">_OPPONENT_ have had the shots, _OPPSHOTS_ to _SHOTS_. _TEAM_ are level, and should not ask how.</remark>
    <remark cond="_LEAD_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 2" priority="32">Level on goals, but it is _OPPSHOTS_ to _SHOTS_ in shots for _OPPONENT_. Something has to give.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">Level on goals, and _SHOTS_ to _OPPSHOTS_ on shots. This will go to whoever has the better bench.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">Shots _SHOTS_ to _OPPSHOTS_, scores level. I could not slide a tusk between them.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">Even the shots are close, _SHOTS_ to _OPPSHOTS_. One coach is about to be clever, and it may cost him.</remark>
    <remark cond="_LEAD_ >= 3 and _LEG_ = 2" priority="36">_TEAM_ lead by _LEAD_ over the two legs. Today's score is only gossip. The total is the news.</remark>
  </event>

  <event name="extra_time" turns="3">
    <line>They cannot be parted. Extra time!</line>
    <line>_SCORE_, and somebody has to win. We go to extra time!</line>
    <line>Nobody is going home yet. Extra time!</line>

    <remark cond="_WORST_ >= 2" priority="40">_TEAM_ were _WORST_ behind in this. They will feel fresher than they are.</remark>
    <remark cond="_BEST_ >= 2" priority="40">_TEAM_ had this won at _BEST_ ahead, and now they must win it again on flat rigs.</remark>
    <remark priority="38">Level after all that, with shots at _SHOTS_ to _OPPSHOTS_ today. Now we see who trained in the close season.</remark>
    <remark priority="38">Extra time is not about skill. It is about who has the better second player in each stack.</remark>
  </event>

  <event name="shoot_out" turns="3">
    <line>Still level, so it goes to a shoot-out.</line>
    <line>Extra time settles nothing. Penalties!</line>
    <line>One thrower, one blocker, one ring: it is a shoot-out!</line>

    <remark priority="40">One step out, against their best blocker. I loved these. Nobody blames the blocker.</remark>
    <remark priority="40">They take turns from one step out, and all that skating counts for nothing. Cruel. I would not miss it.</remark>
  </event>

  <event name="full_time" turns="3">
    <line cond="_PRIZE_ = 1" priority="50">It is over! _TEAM_ have won the cup! _SCORE_.</line>
    <line cond="_PRIZE_ = 1" priority="50">The cup belongs to _TEAM_! _SCORE_.</line>
    <line cond="_PRIZE_ = 2" priority="50">Full time, _SCORE_, and _TEAM_ are champions!</line>
    <line cond="_PRIZE_ = 2" priority="50">_TEAM_ have won the division! It ends _SCORE_.</line>
    <line cond="_PRIZE_ = 3" priority="50">Full time, _SCORE_, and _TEAM_ are going up!</line>
    <line cond="_PRIZE_ = 3" priority="50">Promotion for _TEAM_! It ends _SCORE_.</line>
    <line cond="_PRIZE_ = 4" priority="50">The machines are beaten! _TEAM_ have won at the Core! _SCORE_.</line>
    <line cond="_CORE_ = 1 and _PRIZE_ = 0 and _LEAD_ + _PENALTIES_ > 0" priority="45">It ends _SCORE_. The Core is not conquered today.</line>
    <line cond="_PENALTIES_ > 0" priority="40">It is over, and _TEAM_ have held their nerve: _SCORE_.</line>
    <line cond="_PENALTIES_ > 0" priority="40">_TEAM_ come through on penalties! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">Full time: _SCORE_. _TEAM_ go through!</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">_TEAM_ take the tie, and _OPPONENT_ are out. _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">It ends _SCORE_, and _TEAM_ march on in the cup.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ &lt; _CONCEDED_" priority="30">Beaten today, but _TEAM_ go through: _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ &lt; _CONCEDED_" priority="30">_OPPONENT_ win the match and lose the tie. _SCORE_.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">The first leg ends _SCORE_. _TEAM_ will take a lead into the second.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">_SCORE_, and _TEAM_ are ahead with a leg to play.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">The first leg goes to _TEAM_. _SCORE_.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ = 0" priority="30">The first leg ends _SCORE_, and the second will decide it all.</line>
    <line cond="_LEAD_ > 0 and _WORST_ >= 2" priority="20">Full time: _SCORE_, and a famous comeback by _TEAM_.</line>
    <line cond="_LEAD_ > 0 and _WORST_ >= 2" priority="20">From _WORST_ behind, _TEAM_ have won! _SCORE_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">Full time: _SCORE_. The bragging rights go to _TEAM_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">The derby belongs to _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">_TEAM_ beat their rivals, and will not let them forget it. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">Full time: _SCORE_. _TEAM_ have taken _OPPONENT_ apart.</line>
    <line cond="_LEAD_ >= 4" priority="5">It ends _SCORE_, a thrashing by _TEAM_.</line>
    <line cond="_LEAD_ >= 4" priority="5">The siren spares _OPPONENT_ any more. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">Full time, and _TEAM_ have it by a single goal! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">There is the siren! _TEAM_ have edged it. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">One goal decides it, and it is for _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ > 0">Full time: _SCORE_. _TEAM_ [come out on top|have done it].</line>
    <line cond="_LEAD_ > 0">That is the siren, and a win for _TEAM_: _SCORE_.</line>
    <line cond="_LEAD_ > 0">It is all over at _SCORE_. _TEAM_ have beaten _OPPONENT_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">Full time, and honours are even: _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">The siren goes with nothing between them. _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">It ends in a draw, _SCORE_.</line>

    <remark cond="_PRIZE_ = 1" priority="70">The cup to _TEAM_. In thirty years they will not recall a single play, only who stood next to them.</remark>
    <remark cond="_PRIZE_ = 1" priority="70">_TEAM_ have the cup. Spare a look for _OPPONENT_. It is a long way to come to watch someone else lift it.</remark>
    <remark cond="_PRIZE_ = 2" priority="70">Nobody can catch _TEAM_ now. A cup can be lucky. A division never is.</remark>
    <remark cond="_PRIZE_ = 2" priority="70">Champions. _TEAM_ earned that on cold moons in front of nobody, months ago.</remark>
    <remark cond="_PRIZE_ = 3" priority="70">_TEAM_ are promoted. Enjoy tonight, because they hit a lot harder up there.</remark>
    <remark cond="_PRIZE_ = 3" priority="70">Up go _TEAM_. Bigger grounds, bigger wages, bigger Guards. They have earned all three.</remark>
    <remark cond="_PRIZE_ = 4" priority="70">They have beaten the Core. I never thought I would see it. It is only dust in my eye, Ilo.</remark>
    <remark cond="_CORE_ = 1 and _PRIZE_ = 0 and _LEAD_ + _PENALTIES_ > 0" priority="66">No shame for _OPPONENT_. They had to be champions just to come here and lose.</remark>
    <remark cond="_PENALTIES_ > 0" priority="64">Nothing between them but a few throws from one step. _OPPONENT_ did not lose that. They only failed to win it.</remark>
    <remark cond="_PENALTIES_ > 0" priority="64">_TEAM_ will call it nerve and _OPPONENT_ will call it luck. I have been both, and it is luck.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">_TEAM_ were _WORST_ down. They will believe in every lost cause for a year now.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">_OPPONENT_ led by _WORST_ and lost. That shuttle will be very quiet.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">I have won from _WORST_ behind and lost from _WORST_ ahead. It is the second that wakes me up.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _WORST_ >= 2" priority="62">_TEAM_ were _WORST_ down, so that draw will feel like a win. For _OPPONENT_ it will feel like a burglary.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _BEST_ >= 2" priority="62">_TEAM_ led by _BEST_ and drew. It goes down as a draw, but they will not sleep like it.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = 1" priority="60">One goal, over two whole matches. Every player at _OPPONENT_ is thinking of a throw he could have made.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">_TEAM_ take the tie by _LEAD_. Over two legs there is nowhere for the worse side to hide.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">A margin of _LEAD_ over two matches. _OPPONENT_ can concentrate on the league, as the beaten always say.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">_OPPONENT_ go out by _LEAD_ on aggregate. No bad bounce explains that many.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 3" priority="60">_TEAM_ take a lead of _LEAD_ to the second leg. Only they can lose it from there.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="60">A lead of _LEAD_ is only half-time in a tie. I would not let _TEAM_ sing yet.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="60">_OPPONENT_ are behind by _LEAD_, with a whole match to mend it. They have had worse weeks.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ = 0" priority="60">All square, so both have learned the other's tricks for nothing. The second leg will be nastier.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="58">_TEAM_ had _ODDS_% before the drop. That is why we play it on a floor and not in a calculator.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="58">An upset, and a proper one: _ODDS_% at the start. _OPPONENT_ will hold a meeting about this.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ = -1" priority="57">_TEAM_ finish _PLACE_, and go down. It was not today that did it. It never is.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _ZONE_ = 0 and _WASZONE_ = -1" priority="57">_TEAM_ began the last day going down, and finish _PLACE_. They are safe. I have seen titles cheered less.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ >= 0" priority="56">_TEAM_ finish the season _PLACE_. After that many matches, the table has no opinions, only facts.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ >= 0" priority="56">That is the league done, and _TEAM_ end it _PLACE_. Now everyone can admit what hurts.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 17" priority="56">_TEAM_ go top, with _ROUNDSLEFT_ rounds left. Getting there is the pleasant part.</remark>
    <remark cond="_LEAD_ > 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="56">_TEAM_ are out of the relegation places, up to _PLACE_, with _ROUNDSLEFT_ rounds left. Not safe, but afloat.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="56">Up to _PLACE_, a promotion place, and _ROUNDSLEFT_ rounds to hold it. Now _TEAM_ are the hunted.</remark>
    <remark cond="_ROUNDSLEFT_ = 1 and _PLACE_ > 0 and _ZONE_ != 0" priority="56">_TEAM_ go into the last round _PLACE_. It will be a long week, and nobody will sleep through it.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ &lt;= -3" priority="55">That ends _RUN_ defeats in a row. _TEAM_ will find the food tastes of something again.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ &lt;= -3" priority="55">A win, after losing _RUN_ straight. The _TEAM_ coach can unpack his bags.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">_TEAM_ had won _RUN_ in a row, and there is another. It becomes a habit, like any other vice.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">Add one to a run of _RUN_ wins. Sides are starting to lose to _TEAM_ in the tunnel.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">_TEAM_ came with _RUN_ straight wins and leave with one more. Nobody there will change his socks.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">That takes _TEAM_ from _WAS_ to _PLACE_, with _ROUNDSLEFT_ rounds to go.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">_TEAM_ climb to _PLACE_. There are _ROUNDSLEFT_ rounds left, so I would not have it engraved.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">Up from _WAS_ to _PLACE_ for _TEAM_. A good day's work, and it shows where it counts.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ >= 2" priority="52">_TEAM_ stay top, with _ROUNDSLEFT_ rounds left. The others keep waiting for a slip.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ >= 2" priority="52">_TEAM_ are still first, with one round fewer for anyone to do anything about it.</remark>
    <remark cond="_LEAD_ > 0 and _ZONE_ = -1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="52">A win, and _TEAM_ are still _PLACE_, in a relegation place. They have _ROUNDSLEFT_ rounds to do it again, often.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="52">_TEAM_ lost the last meeting _LASTSCORE_. Consider that paid.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="52">It was _LASTSCORE_ the other way last time. Somebody at _TEAM_ did his homework.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="52">_TEAM_ won the last meeting _LASTSCORE_, and now this. Some sides just fit your glove.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="52">That is twice running that _TEAM_ have beaten them. _OPPONENT_ will start to dread the fixture list.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _CONCEDED_ = 0" priority="52">Nothing conceded. The scorers will get the pictures, but I know who I am buying a drink.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _CONCEDED_ = 0" priority="52">_OPPONENT_ had the whole match and never lit the ring. That is my idea of a beautiful game.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _OPPSHOTS_ > _SHOTS_" priority="52">_TEAM_ were outshot _OPPSHOTS_ to _SHOTS_, and won. Guards call that a plan. Everyone else calls it theft.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _OPPSHOTS_ > _SHOTS_" priority="52">_OPPONENT_ had _OPPSHOTS_ shots to _SHOTS_, and lost. They will be throwing at a ring all week.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">Shots were _SHOTS_ to _OPPSHOTS_. _TEAM_ won that in the middle of the floor, long before the ring.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_TEAM_ had _SHOTS_ shots to _OPPSHOTS_. No mystery, no hard luck. The better side won.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_TEAM_ outshot them _SHOTS_ to _OPPSHOTS_. Knock that often and the door falls in.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2" priority="52">Shots were _SHOTS_ to _OPPSHOTS_, so it came down to throwing straight. _TEAM_ did.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2 and _OPPSHOTS_ - _CONCEDED_ >= 2" priority="52">_TEAM_ got _SCORED_ goals from _SHOTS_ shots. _OPPONENT_ had chances too, and will be reminded of them.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2" priority="52">Not much between them in shots, _SHOTS_ to _OPPSHOTS_. The difference was at the two rings.</remark>
    <remark cond="_LEAD_ > 0 and _HOMEADV_ = -1" priority="52">A win at _GROUND_. The flight home from _WORLD_ will seem very short.</remark>
    <remark cond="_LEAD_ > 0 and _HOMEADV_ = -1" priority="52">_TEAM_ win away. The home crowd is worth a little to everyone, and today it was not enough.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_TEAM_ had the shots, _SHOTS_ to _OPPSHOTS_, and only drew. _OPPONENT_ should leave before anyone checks.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 3" priority="52">_OPPONENT_ outshot them _OPPSHOTS_ to _SHOTS_. _TEAM_ owe that draw to their blockers.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ &lt;= 2 and _SHOTS_ - _OPPSHOTS_ &lt;= 2" priority="52">Shots _SHOTS_ to _OPPSHOTS_, and a draw. Fair, which is the dullest thing a result can be.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ &lt;= 2 and _SHOTS_ - _OPPSHOTS_ &lt;= 2" priority="52">Level on goals and _SHOTS_ to _OPPSHOTS_ on shots. Both coaches will say they deserved more, and neither did.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _PLACE_ > 0 and _ROUNDSLEFT_ >= 2" priority="52">The draw leaves _TEAM_ _PLACE_, with _ROUNDSLEFT_ rounds to go. Nobody will sing about it.</remark>
    <remark cond="_LEAD_ > 0" priority="50">_TEAM_ by _LEAD_. It will be one line in the records, and they will ache for three days.</remark>
  </event>
</commentary>
