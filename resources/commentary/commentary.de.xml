<commentary>
  <!-- German, model-translated from commentary.en.xml. -->
  <event name="kickoff" turns="3">
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="12">Das Pokalfinale läuft, und _PLAYER_ hat den Ball!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="12">Ein Spiel um den Pokal, und _PLAYER_ holt den Drop für _TEAM_!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="12">Im Kern fällt der Ball wie ein Amboss, und _PLAYER_ hat ihn.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="12">Wir melden uns live aus dem Herzen der Galaxis! Der erste Ball geht an _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">Derbytag, hier wird nichts verschenkt! _PLAYER_ gewinnt das erste Gerangel für _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">Das Derby läuft, und _PLAYER_ stürzt sich als Erster ins Getümmel.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9">Hört ihr das? So klingt ein Derby. _PLAYER_ holt den Drop für _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">Das Pokalduell läuft, und _PLAYER_ kommt mit dem Ball aus dem Knäuel.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">Hinspiel, erster Drop, und der geht an _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="8">Zwei Spiele entscheiden dieses Duell. _PLAYER_ eröffnet das erste für _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">Das Rückspiel läuft, und _PLAYER_ hat den Ball für _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">Für einen der beiden ist heute Schluss im Pokal. _PLAYER_ holt den Drop.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2" priority="8">Willkommen zum Rückspiel! _PLAYER_ gewinnt das erste Gerangel.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">[Das Spiel läuft|Der Ball ist frei|Los geht's]! _PLAYER_ ist für _TEAM_ als Erster da.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">_TEAM_ gegen _OPPONENT_, und der erste Ball gehört _PLAYER_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Rigs an, Ball geladen, und _PLAYER_ gewinnt den ersten Drop!</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Wir sind live im Stadion _GROUND_, und _PLAYER_ holt den Drop.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Willkommen auf _WORLD_! _PLAYER_ hat den ersten Ball für _TEAM_.</line>
    <line cond="_PERIOD_ = 1 and _INTO_ = 1" priority="7">Im Stadion _GROUND_ fällt der Ball, und _PLAYER_ macht den Anfang.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Die zweite Halbzeit [beginnt|läuft], und _PLAYER_ sichert sich den Drop.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Weiter geht's beim Stand von _SCORE_, und _PLAYER_ gewinnt das Gerangel.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Rigs aufgeladen, zweite Halbzeit, und _PLAYER_ hat den Ball für _TEAM_.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Es geht wieder los, und _PLAYER_ ist zuerst am Ball.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Der erste Ball der zweiten Halbzeit geht an _TEAM_, dank _PLAYER_.</line>
    <line cond="_PERIOD_ = 2 and _INTO_ = 1" priority="7">Die Pause ist vorbei. _PLAYER_ holt den Drop, es steht _SCORE_.</line>
    <line cond="_PERIOD_ = 3 and _INTO_ = 1" priority="12">Verlängerung, und _PLAYER_ hat noch genug in den Beinen, um den Drop zu holen.</line>
    <line cond="_PERIOD_ = 3 and _INTO_ = 1" priority="12">Hinein in die Verlängerung, mit _PLAYER_ am Ball.</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">_PLAYER_ schnappt sich den Drop. _TEAM_ muss sich beeilen!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">Ein Tor hinten, die Uhr läuft ab, und _PLAYER_ hat den Ball!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="5">_PLAYER_ holt den Ball für einen weiteren Angriff. Noch _MT_ Minuten!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">Gleichstand, noch _MT_ Minuten, und _PLAYER_ gewinnt einen ganz wichtigen Drop!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">Diesen Ball wollten beide unbedingt. _PLAYER_ hat ihn!</line>
    <line cond="_INTO_ > 1 and _PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 2 and _LEAD_ = 0 and _OPEN_ = 1" priority="5">_PLAYER_ holt den Anwurf, und für ein Tor reicht die Zeit noch.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">_PLAYER_ schnappt sich den Anwurf. _TEAM_ braucht eine Antwort.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">Das saß, aber _TEAM_ kommt sofort wieder, mit _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt; 0 and _OPEN_ = 1 and _UNANSWERED_ = 0" priority="3">_PLAYER_ gewinnt den Drop und winkt _TEAM_ nach vorn.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">_TEAM_ hat die Führung und jetzt auch den Ball, [dank|durch] _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">Erst das Tor, jetzt der Drop. _PLAYER_ hält _TEAM_ in Fahrt.</line>
    <line cond="_INTO_ > 1 and _LEAD_ > 0 and _UNANSWERED_ >= 1" priority="3">Keine Atempause für _OPPONENT_: _PLAYER_ holt auch den Anwurf.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">_PLAYER_ holt den Drop, aber _TEAM_ liegt weit zurück.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">Ein kleiner Erfolg für _TEAM_: _PLAYER_ gewinnt den Anwurf.</line>
    <line cond="_INTO_ > 1 and _LEAD_ &lt;= -3 and _OPEN_ = 0" priority="3">_LEAD_ Tore hinten, und _PLAYER_ wirft sich trotzdem ins Knäuel.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">Alles ausgeglichen, und _PLAYER_ gewinnt den Anwurf.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">Kopf an Kopf, und der Drop geht an _PLAYER_.</line>
    <line cond="_INTO_ > 1 and _LEAD_ = 0" priority="3">Zurück zur Mitte, es steht _SCORE_. _PLAYER_ hat den Ball.</line>
    <line>_PLAYER_ [gewinnt|holt|sichert] den [Ball|Drop] für _TEAM_.</line>
    <line>Acht gehen rein, und _PLAYER_ kommt mit dem Ball heraus.</line>
    <line>_PLAYER_ [rempelt|wühlt|drängelt] sich zum freien Ball durch.</line>
    <line>Der Ball fällt, und _PLAYER_ ist [am schnellsten|am stärksten|zuerst da].</line>
    <line>In der Mitte krachen die Rigs, und der Ball gehört _PLAYER_.</line>
    <line>_PLAYER_ pflückt ihn aus dem Gedränge.</line>
    <line>Funkensprühend kommt er herunter, und _PLAYER_ hält ihn fest.</line>
    <line>Ball für _TEAM_. _PLAYER_ wollte ihn einfach mehr.</line>
    <line>_PLAYER_ startet genau richtig und holt den Drop.</line>
    <line>Überall Ellbogen! _PLAYER_ windet sich mit dem Ball heraus.</line>
    <line>_PLAYER_ bekommt erst einen Handschuh an den Ball, dann beide.</line>
    <line>Das Knäuel löst sich, und da ist _PLAYER_.</line>
    <line>_PLAYER_ kommt sieben anderen zuvor.</line>
    <line>Von der Mitte aus zieht _PLAYER_ für _TEAM_ los.</line>
    <line>_OPPONENT_ kommt einen Wimpernschlag zu spät, _PLAYER_ hat den Drop.</line>
    <line>_PLAYER_ gräbt den Ball für _TEAM_ aus.</line>
    <line>Hoch geht er, runter kommt er, und er gehört _PLAYER_.</line>
    <line>Die Meute rückt an, aber _PLAYER_ hat ihn längst.</line>
    <line>_PLAYER_ schnappt ihn sich an der Mittellinie.</line>
    <line>Dieser Drop war für _PLAYER_ reserviert.</line>
    <line>_PLAYER_ hängt sich am meisten rein, und der Ball ist seiner.</line>

    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="20" topic="occasion">Ein Spiel, kein Rückspiel, kein Heimvorteil. Ich stand einmal im Finale, und ich rieche es heute noch.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _FINAL_ = 1" priority="20" topic="occasion">Eine ganze Pokalsaison hängt an diesem Spiel. Die Quoten geben _TEAM_ _ODDS_ Prozent, aber ein Finale hat noch nie Quoten gelesen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="20" topic="occasion">Die Schwerkraft hier lässt dem Glück wenig Platz. Im Kern gewinnt der Bessere, und das sind meistens die Maschinen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _CORE_ = 1" priority="20" topic="occasion">Hier darf nur ein Meister spielen, und nur einmal pro Saison. Ich durfte nie. Meine Knie sind dankbar.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ > 0 and _LEAD_ &lt;= 2" priority="16" topic="tie">_TEAM_ bringt ein Plus von _LEAD_ aus dem Hinspiel mit. Genug, um vorsichtig zu werden, zu wenig, um sicher zu sein.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ > 0 and _LEAD_ &lt;= 2" priority="16" topic="tie">Nach dem Hinspiel steht _TEAM_ bei plus _LEAD_. Wer auf so einem Vorsprung sitzen bleibt, brütet etwas Hässliches aus.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt; 0 and _LEAD_ >= -2" priority="16" topic="tie">_TEAM_ startet mit minus _LEAD_ aus dem Hinspiel. Ein Unentschieden ist heute nur die langsame Art auszuscheiden.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt; 0 and _LEAD_ >= -2" priority="16" topic="tie">Nach dem Hinspiel steht _TEAM_ bei minus _LEAD_. Deren Uhr lief also schon vor unserer.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ >= 3" priority="16" topic="tie">_TEAM_ hat _LEAD_ Tore Vorsprung aus dem Hinspiel. Die mussten nur noch das richtige Shuttle erwischen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ &lt;= -3" priority="16" topic="tie">_TEAM_ hat _LEAD_ Tore Rückstand aus dem Hinspiel. Ich habe einmal gesehen, wie so etwas gedreht wurde, und keiner glaubt mir.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 2 and _LEAD_ = 0" priority="16" topic="tie">Das Hinspiel ging unentschieden aus, die ganze Reiserei war also umsonst. Wer heute gewinnt, ist weiter.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ = 0 and _WASZONE_ = -1" priority="15" topic="stakes">Letzter Spieltag, und _TEAM_ steht auf dem _WAS_ Platz, einem Abstiegsplatz. Ich saß mal in so einer Kabine. Da isst keiner was.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ = 0 and _WAS_ = 1" priority="15" topic="stakes">_TEAM_ geht als Spitzenreiter in den letzten Spieltag. Eine ganze Saison, um hinzukommen, und ein Nachmittag, um zu bleiben.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = -1" priority="14" topic="stakes">_TEAM_ kommt als _WAS_ hierher, auf einem Abstiegsplatz, und danach bleiben _ROUNDSLEFT_ Spieltage. Schönspielen kann warten.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = -1" priority="14" topic="stakes">Nach heute nur noch _ROUNDSLEFT_ Spieltage, und _TEAM_ steht auf dem _WAS_ Platz. Von da steigt man ab.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = 1" priority="14" topic="stakes">_TEAM_ kommt als _WAS_ hierher, und danach bleiben _ROUNDSLEFT_ Spieltage. Da oben ist die Luft dünn, und alle zielen auf dich.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 5 and _WASZONE_ = 1" priority="14" topic="stakes">Nach heute noch _ROUNDSLEFT_ Spieltage, und _TEAM_ steht auf dem _WAS_ Platz. Ab jetzt bekommt eine gute Saison Gewicht.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">_TEAM_ hat _RUN_ Spiele in Folge gewonnen. Bei so einer Serie habe ich mein Rig nie gewaschen. Mich hat keiner eng gedeckt.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">Dieses Team hat _RUN_ Siege am Stück im Rücken. _TEAM_ weiß gar nicht mehr, wie sich das andere anfühlt.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ >= 3" priority="8" topic="run">_TEAM_ kommt mit _RUN_ Siegen in Serie. Schneller macht dich das nicht, aber du bist früher da.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">_TEAM_ hat _RUN_ Spiele in Folge verloren. Inzwischen schieben es alle auf die Skates.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">_RUN_ Niederlagen am Stück für _TEAM_. So eine Phase hatte ich auch. Wir haben ein neues Lied probiert. Half nichts.</remark>
    <remark cond="_PERIOD_ = 1 and _RUN_ &lt;= -3" priority="8" topic="run">_TEAM_ kommt mit _RUN_ Niederlagen in Serie. Der nächste Sieg wird hässlich, und sie werden ihn lieben.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">_TEAM_ hat die letzte Begegnung _LASTSCORE_ gewonnen. Bei _OPPONENT_ wird man sagen, das sei vergessen. Ist es nicht.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">Beim letzten Mal hieß es _LASTSCORE_ für _TEAM_. Da werden heute ein paar alte blaue Flecken aufgefrischt.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="6" topic="meeting">Zuletzt hat _TEAM_ diese Truppe _LASTSCORE_ geschlagen. Das Dumme daran: Jetzt kennen sie deinen Plan.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">Die letzte Begegnung ging _LASTSCORE_ gegen _TEAM_ aus. Über so etwas habe ich Liste geführt, innen im Helm.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">_OPPONENT_ hat zuletzt _LASTSCORE_ gewonnen. Ein guter Trainer hat _TEAM_ die Aufnahme vorgespielt, bis alle um Gnade flehten.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="6" topic="meeting">_TEAM_ hat noch eine Rechnung offen: Das letzte Spiel ging _LASTSCORE_ an die anderen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">Zuletzt trennten sich die beiden _LASTSCORE_. Der Streit ist noch nicht ausgetragen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">Beim letzten Mal hieß es _LASTSCORE_, und beide fühlten sich bestohlen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LASTLEAD_ = 0 and _LEG_ != 2" priority="6" topic="meeting">Die letzte Begegnung endete _LASTSCORE_. Ich mag keine Unentschieden. So viele blaue Flecken, und keiner ist schuld.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">Die Quoten geben _TEAM_ _ODDS_ Prozent. Ich bin schon aus Schlimmerem herausgekommen, aber ich hatte größere Freunde.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">_TEAM_ gewinnt das in _ODDS_ Prozent der Fälle, sagen die Rechner. Kein Rechner hat je eine Schulter abbekommen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ &lt;= 20 and _ODDS_ >= 1 and _LEG_ != 2" priority="7" topic="odds">Nur _ODDS_ Prozent für _TEAM_ vor dem Drop. Gut so. Nichts macht den Arm so locker, wie abgeschrieben zu sein.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">_TEAM_ gewinnt das zu _ODDS_ Prozent. Nichts zu holen und viel zu erklären, so lebt ein Favorit.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">Die Quoten sagen _ODDS_ Prozent für _TEAM_. Ich war nie gern Favorit. Das macht die Jungen schläfrig.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _ODDS_ >= 70 and _LEG_ != 2" priority="7" topic="odds">_ODDS_ Prozent Siegchance für _TEAM_. Jetzt müssen sie es nur noch machen.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">Die beiden sind Rivalen, da spielt die Tabelle keine Rolle. Diesen Hauer habe ich im Derby verloren. Wir haben gewonnen, also fairer Tausch.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">Verlierst du gegen irgendwen, hält das eine Woche. Verlierst du gegen den Rivalen, fängt dein eigener Friseur davon an.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _DERBY_ = 1" priority="9" topic="derby">_TEAM_ und _OPPONENT_ können sich nicht ausstehen. Etwas Ehrlicheres gibt es in diesem Sport nicht.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">Die Tore aus beiden Spielen zählen, ein harmloses gibt es heute also nicht.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">Im Hinspiel gewinnt keiner ein Duell, aber verloren wurden da schon viele.</remark>
    <remark cond="_PERIOD_ = 1 and _INTO_ = 1 and _LEG_ = 1 and _FINAL_ = 0" priority="5" topic="tie">Ein Hinspiel ist nur eine lange erste Halbzeit. Was sie heute kassieren, schleppen sie ins Rückspiel.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">_TEAM_ lag schon _BEST_ Tore vorn. Das Schlimmste ist der Weg zurück zur Mitte, wenn keiner den anderen ansieht.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">_BEST_ Tore Vorsprung, alles weg. _TEAM_ hat die langweiligen Dinge sein lassen, und die langweiligen Dinge waren der Vorsprung.</remark>
    <remark cond="_INTO_ > 1 and _BEST_ >= 2 and _LEAD_ = 0" priority="5" topic="slump">_TEAM_ lag _BEST_ Tore vorn. Man konnte zusehen, wie sie die Siegprämie ausgaben.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = -1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">Stand jetzt fällt _TEAM_ auf den _PLACE_ Platz, und das ist ein Abstiegsplatz. Das merkst du zuerst im Magen.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = -1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">Heute früh war _TEAM_ noch sicher. Bei diesem Stand ist es der _PLACE_ Platz, und der _PLACE_ steigt ab.</remark>
    <remark cond="_INTO_ > 1 and _PERIOD_ = 2 and _LEAD_ &lt; 0 and _ZONE_ = 0 and _WASZONE_ = 1 and _ROUNDSLEFT_ &lt;= 8" priority="12" topic="danger">Heute früh stand _TEAM_ auf dem _WAS_ Platz, jetzt wäre es der _PLACE_ Platz. Monate für den Weg hinauf, eine Stunde für den Sturz.</remark>
  </event>

  <event name="run" turns="3">
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ [rast|jagt] beim Konter davon, und _OPPONENT_ wendet noch!</line>
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ fährt den Konter selbst, dass die Skates kreischen!</line>
    <line cond="_BREAK_ = 1" priority="6">Unendlich viel Platz beim Konter, und _PLAYER_ nimmt ihn sich!</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_ trägt den Ball bei seinem Debüt nach vorn, von Nervosität keine Spur.</line>
    <line cond="_DEBUT_ = 1" priority="5">Neuling _PLAYER_ zeigt, was seine Skates können.</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_ macht es selbst, in seinem ersten Spiel für den Verein.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ [eilt|rast] nach vorn. Die Zeit läuft gegen _TEAM_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ gibt Vollgas, denn _TEAM_ läuft die Zeit davon!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">Keine Kunststücke mehr! _PLAYER_ schleppt _TEAM_ nach vorn.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ umklammert den Ball und nimmt weiter Zeit von der Uhr.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">Jeder Schritt von _PLAYER_ ist eine Sekunde, die _OPPONENT_ fehlt.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ behält den Ball für sich. _TEAM_ gefällt dieses Ergebnis.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">_PLAYER_ läuft weiter, egal, was auf der Anzeigetafel steht.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">Ein Lauf für die Ehre von _PLAYER_.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15" priority="4">_PLAYER_ gibt den Fans von _TEAM_ etwas zu beklatschen.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ [stürmt|prescht] bis vor den Ring!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ zieht an _RIVAL_ vorbei, und der Ring ist frei!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ trägt den Ball bis vor die Haustür!</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ läuft auf Reserve, kommt aber voran.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Das Rig von _PLAYER_ flackert, und er läuft trotzdem weiter.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Schwere Beine, aber _PLAYER_ schafft es.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_OPPONENT_ zeigt _DEFENCE_, und _PLAYER_ hat die passende Antwort: _PLAY_.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_PLAY_ gegen _DEFENCE_: _PLAYER_ hat den richtigen Schlüssel.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_PLAY_ von _PLAYER_, und dagegen hilft _DEFENCE_ nicht.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ schlägt _PLAY_, heißt es. Das hat _PLAYER_ keiner gesagt!</line>
    <line cond="_MATCHUP_ = -1" priority="2">Richtige Ansage von _OPPONENT_, und _PLAYER_ kommt trotzdem durch.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAY_ gegen _DEFENCE_? _PLAYER_ wagt es und überlebt!</line>
    <line play="drive" priority="2">_PLAYER_ fährt mitten durch _RIVAL_ hindurch.</line>
    <line play="drive" priority="2">Keine Tricks von _PLAYER_: ein Drive, und Boden gewonnen.</line>
    <line play="drive" priority="2">_PLAYER_ fährt die Schulter aus und schiebt weiter.</line>
    <line play="drive" priority="2">Da liegt _RIVAL_! _PLAYER_ hat nicht mal den Kurs geändert.</line>
    <line play="drive" priority="2">_PLAYER_ senkt den Helm, und _RIVAL_ liegt auf dem Rücken.</line>
    <line play="drive" priority="2">Rums! _PLAYER_ lässt _RIVAL_ über den Boden schlittern.</line>
    <line play="drive" priority="2">Mit gesenktem Kopf pflügt _PLAYER_ voran.</line>
    <line play="drive" priority="2">_RIVAL_ hält die Stellung. _PLAYER_ räumt sie.</line>
    <line play="drive" priority="2">_PLAYER_ schiebt sich übers Feld wie ein Erzfrachter.</line>
    <line play="drive" priority="2">_PLAYER_ kegelt _RIVAL_ um und läuft weiter.</line>
    <line play="drive" priority="2">Der kürzeste Weg führt geradeaus, und _PLAYER_ nimmt ihn.</line>
    <line play="drive" priority="2">Rig trifft auf Rig, und es fällt _RIVAL_. _PLAYER_ zieht weiter.</line>
    <line play="drive" priority="2">_PLAYER_ walzt _RIVAL_ platt, ohne zu bremsen!</line>
    <line play="drive" priority="2">Volle Kraft auf die Skates, und _PLAYER_ setzt zum Drive an.</line>
    <line play="drive" priority="2">Das spürt _RIVAL_ morgen noch. _PLAYER_ schiebt weiter.</line>
    <line play="drive" priority="2">_PLAYER_ klemmt den Ball unter den Arm und stürmt los.</line>
    <line play="drive" priority="2">_PLAYER_ schickt _RIVAL_ der Länge nach zu Boden!</line>
    <line play="drive" priority="2">Ein Drive wie ein Rammbock von _PLAYER_.</line>
    <line play="sweep" priority="2">_PLAYER_ kurvt um _RIVAL_ herum auf die nächste Bahn.</line>
    <line play="sweep" priority="2">Ein langer Bogenlauf von _PLAYER_, tief in Schräglage.</line>
    <line play="sweep" priority="2">_PLAYER_ schwenkt übers Feld, und die Abwehr muss wenden.</line>
    <line play="sweep" priority="2">_PLAYER_ zieht einen Bogen, und _RIVAL_ greift ins Leere.</line>
    <line play="sweep" priority="2">_PLAYER_ nimmt den Umweg um _RIVAL_, und der geht schneller.</line>
    <line play="sweep" priority="2">Ein sauberer Bogen, und _PLAYER_ ist auf einer neuen Bahn.</line>
    <line play="sweep" priority="2">_PLAYER_ schleudert sich um _RIVAL_ herum!</line>
    <line play="sweep" priority="2">_PLAYER_ legt sich auf die Kanten und zieht davon.</line>
    <line play="sweep" priority="2">_RIVAL_ fährt geradeaus, _PLAYER_ außen herum.</line>
    <line play="sweep" priority="2">_PLAYER_ lässt _RIVAL_ hinter sich im Orbit kreisen.</line>
    <line play="sweep" priority="2">Den Handschuh fast am Boden, legt sich _PLAYER_ in die Kurve.</line>
    <line play="sweep" priority="2">_PLAYER_ kurvt an _RIVAL_ vorbei, knapp außer Reichweite.</line>
    <line play="sweep" priority="2">_PLAYER_ malt einen Halbmond aufs Feld.</line>
    <line play="sweep" priority="2">Nach dem Bogenlauf von _PLAYER_ schaut _RIVAL_ in die falsche Richtung.</line>
    <line play="sweep" priority="2">Herrliche Kantenarbeit von _PLAYER_, im Bogen hinüber und weiter.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">_PLAYER_ zieht im Bogen von der Bande in die Mitte.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">_PLAYER_ kurvt innen an _RIVAL_ vorbei ins Zentrum.</line>
    <line play="sweep" cond="_LANE_ = 0" priority="2">Von außen stößt _PLAYER_ nach innen.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">_PLAYER_ zieht im Bogen nach links.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">_PLAYER_ dreht zur linken Bande ab.</line>
    <line play="sweep" cond="_LANE_ = -1" priority="2">Um _RIVAL_ herum und links hinunter geht _PLAYER_.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">_PLAYER_ schwenkt weit nach rechts.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">_PLAYER_ umkurvt _RIVAL_ und findet rechts Platz.</line>
    <line play="sweep" cond="_LANE_ = 1" priority="2">Hinaus zur rechten Bande kurvt _PLAYER_.</line>
    <line play="convoy" priority="2">_TEAM_ bildet einen Konvoi, mit _PLAYER_ am Ende.</line>
    <line play="convoy" priority="2">_PLAYER_ fährt im Konvoi, und _RIVAL_ kommt nicht durch.</line>
    <line play="convoy" priority="2">Blocker vorn, _PLAYER_ dahinter. Langsam, aber es klappt.</line>
    <line play="convoy" priority="2">Zwei Rigs räumen den Weg für _PLAYER_.</line>
    <line play="convoy" priority="2">_RIVAL_ prallt an der Eskorte ab, und _PLAYER_ rollt weiter.</line>
    <line play="convoy" priority="2">_PLAYER_ reist erster Klasse, hinter zwei Blockern.</line>
    <line play="convoy" priority="2">Der Konvoi wälzt sich voran, und _PLAYER_ bleibt unberührt.</line>
    <line play="convoy" priority="2">_RIVAL_ kann _PLAYER_ sehen. Er kommt nur nicht heran.</line>
    <line play="convoy" priority="2">Schulter an Schulter gehen die Blocker vor, und _PLAYER_ folgt.</line>
    <line play="convoy" priority="2">_PLAYER_ duckt sich hinter seine Eskorte.</line>
    <line play="convoy" priority="2">Zwei Panzerkreuzer voraus, und _PLAYER_ hat die Fracht.</line>
    <line play="convoy" priority="2">_RIVAL_ sucht eine Lücke im Konvoi. Es gibt keine.</line>
    <line play="convoy" priority="2">_TEAM_ rückt zusammen und geleitet _PLAYER_ nach vorn.</line>
    <line play="convoy" priority="2">_PLAYER_ hängt im Windschatten von zwei Blockern.</line>
    <line play="convoy" priority="2">Die Eskorte schiebt _RIVAL_ beiseite, und _PLAYER_ sagt danke.</line>
    <line play="convoy" priority="2">Eine rollende Barrikade, und _PLAYER_ ist dahinter sicher.</line>
    <line play="convoy" priority="2">_PLAYER_ zeigt den Weg, zwei Mitspieler fahren vor, und der Konvoi rollt.</line>
    <line play="convoy" priority="2">_RIVAL_ trifft erst auf die Blocker, und _PLAYER_ schlüpft vorbei.</line>
    <line play="convoy" priority="2">Der Konvoi hält, und _PLAYER_ gewinnt Boden.</line>
    <line play="convoy" priority="2">Drei von _TEAM_ in Formation, und _PLAYER_ hat den Ball.</line>
    <line play="convoy" priority="2">_PLAYER_ überlässt die blauen Flecken den Blockern.</line>
    <line play="breakaway" priority="2">_PLAYER_ reißt sich von _RIVAL_ los!</line>
    <line play="breakaway" priority="2">Ein Ausbruch! _PLAYER_ [fliegt übers Feld|ist auf und davon].</line>
    <line play="breakaway" priority="2">_PLAYER_ sieht die Lücke und prescht los.</line>
    <line play="breakaway" priority="2">_RIVAL_ jagt hinterher, aber _PLAYER_ hat die schnelleren Beine.</line>
    <line play="breakaway" priority="2">_PLAYER_ zündet die Skates, und _RIVAL_ wird hinter ihm immer kleiner!</line>
    <line play="breakaway" priority="2">_PLAYER_ geht ab wie eine Rakete!</line>
    <line play="breakaway" priority="2">_RIVAL_ jagt einen Kondensstreifen. _PLAYER_ ist weg!</line>
    <line play="breakaway" priority="2">Tempo pur von _PLAYER_!</line>
    <line play="breakaway" priority="2">Ein Wettrennen, und _PLAYER_ schlägt _RIVAL_ um eine Länge!</line>
    <line play="breakaway" priority="2">_PLAYER_ gibt vollen Schub, und das Feld fliegt vorbei.</line>
    <line play="breakaway" priority="2">Fang ihn, wenn du kannst! _RIVAL_ holt _PLAYER_ nicht ein.</line>
    <line play="breakaway" priority="2">_PLAYER_ erreicht Fluchtgeschwindigkeit!</line>
    <line play="breakaway" priority="2">Mit jedem Schritt setzt sich _PLAYER_ weiter von _RIVAL_ ab.</line>
    <line play="breakaway" priority="2">In die Hocke, Schub auf die Skates, und _PLAYER_ ist weg!</line>
    <line play="breakaway" priority="2">_RIVAL_ greift nach _PLAYER_ und erwischt eine Handvoll Fahrtwind.</line>
    <line play="breakaway" priority="2">Für _PLAYER_ verschwimmen die Banden!</line>
    <line play="breakaway" priority="2">_PLAYER_ lässt _RIVAL_ einfach stehen!</line>
    <line play="breakaway" priority="2">_PLAYER_ flitzt für _TEAM_ übers Feld!</line>
    <line play="breakaway" priority="2">_RIVAL_ sieht von _PLAYER_ nur noch die Rückennummer.</line>
    <line play="breakaway" priority="2">Ein Antritt von _PLAYER_, und alles sieht anders aus.</line>
    <line play="breakaway" priority="2">_PLAYER_ läuft _RIVAL_ davon, und es sieht ganz leicht aus.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ [trägt|schleppt|bringt] den Ball hinten heraus.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ bringt den Ball vom eigenen Ring weg.</line>
    <line cond="_DISTANCE_ >= 7">Der Weg ist noch weit, aber _PLAYER_ macht den Anfang.</line>
    <line cond="_DISTANCE_ = 5">_PLAYER_ bringt den Ball bis zur Mittellinie.</line>
    <line cond="_DISTANCE_ = 5">_PLAYER_ erreicht die Feldmitte.</line>
    <line cond="_DISTANCE_ = 5">Mittellinie, und _PLAYER_ hat den Ball noch immer.</line>
    <line cond="_STREAK_ >= 4">Immer weiter geht es für _TEAM_, jetzt mit _PLAYER_ am Ball.</line>
    <line cond="_STREAK_ >= 4">_OPPONENT_ kommt einfach nicht an den Ball. Jetzt läuft _PLAYER_.</line>
    <line cond="_STREAK_ >= 4">Der Angriff rollt weiter, über _PLAYER_.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ [stößt|gleitet] in den freien Raum.</line>
    <line cond="_CHALLENGED_ = 0">Keiner stellt sich _PLAYER_ entgegen, also läuft er weiter.</line>
    <line cond="_CHALLENGED_ = 0">Freie Bahn für _PLAYER_, und er bedient sich.</line>
    <line>_PLAYER_ setzt sich gegen _RIVAL_ durch und läuft weiter.</line>
    <line>_RIVAL_ [hechtet|springt|greift] ins Leere. _PLAYER_ ist weg.</line>
    <line>_RIVAL_ ahnt den Lauf, kann _PLAYER_ aber nicht [halten|stoppen].</line>
    <line>_PLAYER_ packt den Ball ein und [läuft|zieht] los.</line>
    <line>[Stark|Gut|Energisch] gelaufen von _PLAYER_.</line>
    <line>_PLAYER_ behält den Ball und [drängt|stürmt] für _TEAM_ nach vorn.</line>
    <line>_PLAYER_ ist an _RIVAL_ vorbei.</line>
    <line>_RIVAL_ versucht es, aber _PLAYER_ hat den Ball noch.</line>
    <line>_PLAYER_ lässt _RIVAL_ hinter sich.</line>
    <line>_PLAYER_ treibt den Ball, und _OPPONENT_ weicht zurück.</line>
    <line>Vorwärts geht _PLAYER_, der Ball zischt in seinem Handschuh.</line>
    <line>_PLAYER_ vertraut seinen Skates, und zwar zu Recht.</line>
    <line>Wieder Raumgewinn für _TEAM_, dank _PLAYER_.</line>
    <line>Kein Pass von _PLAYER_. Er geht selbst.</line>
    <line>_PLAYER_ surrt übers Feld.</line>

    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">Schon _DUELSWON_-mal hat _PLAYER_ gegen _RIVAL_ gewonnen, umgekehrt nie. Ich würde mich woandershin beamen lassen.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_RIVAL_ ist _DUELSWON_-mal auf _PLAYER_ getroffen und hat immer verloren. Von dem wird er träumen.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_DUELSWON_ zu null für _PLAYER_ gegen _RIVAL_. Jemand sollte dem armen Geschöpf mal helfen.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">Wieder _PLAYER_ und _RIVAL_: _DUELSWON_ für _PLAYER_, _DUELSLOST_ für _RIVAL_. Allein für die zwei würde ich Eintritt zahlen.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">Die zwei finden sich immer wieder. _PLAYER_ hat _DUELSWON_-mal gewonnen, _RIVAL_ _DUELSLOST_-mal, und keiner hat genug.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ >= 2" priority="8" topic="duel">Das ist ein Privatkrieg. Es steht _DUELSWON_ für _PLAYER_ und _DUELSLOST_ für _RIVAL_.</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">Der Spielzug _PLAY_ hat bei _TEAM_ in _PLAYWON_ von _PLAYWON_ Fällen geklappt. Warum sollten sie aufhören?</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">_OPPONENT_ hat den Spielzug _PLAY_ noch nie gestoppt, und der kam schon _PLAYWON_-mal. Ein Geheimnis ist das nicht mehr.</remark>
    <remark cond="_PLAYWON_ >= 4 and _PLAYLOST_ = 0" priority="6" topic="working">Schon _PLAYWON_-mal _PLAY_, ohne einen Fehlschlag. Zu meiner Zeit hätte sich längst einer auf ihn draufgesetzt.</remark>
    <remark play="drive" cond="_PLAYWON_ >= 4" priority="5" topic="working">Schon _PLAYWON_ Drives hat _TEAM_ durchgebracht. Richtiges Shockball. Mir kommen die Tränen.</remark>
    <remark play="convoy" cond="_PLAYWON_ >= 4" priority="5" topic="working">Der Konvoi hat bei _TEAM_ schon _PLAYWON_-mal geklappt. Den Blockern dankt keiner, also mache ich das.</remark>
    <remark play="breakaway" cond="_PLAYWON_ >= 4" priority="5" topic="working">_TEAM_ ist schon _PLAYWON_-mal ausgebrochen. Wenn du sie nicht einholst, stell dich weiter hinten hin.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ hat früher für _OPPONENT_ gespielt. Er weiß, wer von denen ungern wendet.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_OPPONENT_ hatte _PLAYER_ mal und ließ ihn gehen. Er läuft, als wüsste er das noch.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ gegen seinen alten Verein. Du sagst, es ist ein Spiel wie jedes andere, und polierst dein Rig zweimal.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ ist _AGE_ und trägt den Ball noch selbst vor. In dem Alter habe ich nur noch Meinungen vorgetragen.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">Mit _AGE_ hat _PLAYER_ etwas Tempo verloren und dafür die Abkürzungen gelernt.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ ist _AGE_. Nach dem Lauf braucht er zwei Tage und einen heißen Tank.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">_PLAYER_ ist _AGE_. Ich habe Handschuhe, die älter sind, und die waren nie so geschmeidig.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">Erst _AGE_, dieser _PLAYER_. Ihm hat noch keiner gesagt, wie weh das tun kann.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 19" priority="4" topic="age">_PLAYER_ legt sich mit _AGE_ Jahren mit denen an. In dem Alter waren mir meine Hörner noch zu groß.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Da kommt _PLAYER_ in _CHANCE_ Prozent der Fälle durch. Er weiß das nicht, und ich würde es ihm nicht sagen.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Der Lauf hatte eine Chance von _CHANCE_ Prozent. _RIVAL_ hat alles richtig gemacht, und das ist kein Trost.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Ich komme da auf _CHANCE_ Prozent für _PLAYER_. Schlechte Idee, wunderschön ausgeführt.</remark>
    <remark play="drive" cond="_SPECIES_ = 2 and _CHALLENGED_ = 1" priority="3" topic="species">Ein Oruun beim Drive. _PLAYER_ tut, wozu unsere Mütter uns großgezogen haben.</remark>
    <remark play="drive" cond="_SPECIES_ = 3 and _CHALLENGED_ = 1" priority="3" topic="species">Ein Sylphid, der Leute umrennt! _PLAYER_ ist eine Schande für deine Art, Ilo. Er gefällt mir.</remark>
    <remark play="sweep" cond="_SPECIES_ = 5" priority="3" topic="species">_PLAYER_ wendet, als wäre er noch unter Wasser. Das machen die Flossen. Ich habe nie einen Nerevi zu fassen bekommen.</remark>
    <remark play="breakaway" cond="_SPECIES_ = 4" priority="3" topic="species">Einen Kithrax hörst du, bevor du ihn siehst, so ein Klicken. Bei _PLAYER_ ist es dann schon zu spät.</remark>
    <remark play="breakaway" cond="_SPECIES_ = 2 and _CHALLENGED_ = 1" priority="3" topic="species">_PLAYER_ ist ein Oruun und hat gerade ein Wettrennen gewonnen. Die Kälber kriegen wohl neues Futter.</remark>
    <remark play="sweep" cond="_SPECIES_ = 6" priority="3" topic="species">_PLAYER_ ist ein Ferrow, und die Kurve war auf sechs Stellen berechnet. Ich habe mich einfach zur Seite gelehnt.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">Das hat _PLAYER_ mit Energie _ENERGY_ geschafft. Da fühlt sich das Rig an wie nasser Fels.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">Die Energie von _PLAYER_ ist runter auf _ENERGY_. Er wartet auf den Beamstrahl wie auf die Essensglocke.</remark>
    <remark cond="_ENERGY_ &lt;= 15 and _ENERGY_ >= 2" priority="3" topic="tired">Die Energie steht nur noch bei _ENERGY_, und _PLAYER_ läuft selbst. Mutig, oder er kann die Anzeige nicht lesen.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">Seit _QUIET_ Minuten kein Tor. Du nennst das öde, Ilo. Ich nenne das Guards, die ihr Geld wert sind.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">Jetzt schon _QUIET_ Minuten ohne Tor. Das nächste wird sich wie zwei anfühlen.</remark>
    <remark cond="_QUIET_ >= 22 and _QUIET_ &lt;= 26 and _OPEN_ = 1" priority="4" topic="quiet">Seit _QUIET_ Minuten hat kein Ring geleuchtet, und ich habe jede einzelne genossen.</remark>
  </event>

  <event name="pass" turns="3">
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ [schickt|bedient] _MATE_ beim Konter!</line>
    <line cond="_BREAK_ = 1" priority="6">_PLAYER_ zu _MATE_, bevor _OPPONENT_ wenden kann!</line>
    <line cond="_BREAK_ = 1" priority="6">Der Konter fliegt: _PLAYER_, und jetzt _MATE_!</line>
    <line cond="_DEBUT_ = 1" priority="5">Ein [sauberer|selbstbewusster] Ball von Debütant _PLAYER_ zu _MATE_.</line>
    <line cond="_DEBUT_ = 1" priority="5">_PLAYER_ ist neu in diesen Farben und findet _MATE_ schon blind.</line>
    <line cond="_DEBUT_ = 1" priority="5">Neuling _PLAYER_ setzt _MATE_ in Szene.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ zu _MATE_, und _TEAM_ muss sich beeilen!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">_PLAYER_ findet _MATE_. Die Zeit wird knapp!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ &lt; 0 and _OPEN_ = 1" priority="6">Schnell jetzt! _PLAYER_ bringt den Ball zu _MATE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ zu _MATE_, und die Uhr ist auf ihrer Seite.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">_PLAYER_ spielt sicher zu _MATE_. _OPPONENT_ läuft nur hinterher.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="5">Wieder ein Pass, wieder eine Minute weg. _PLAYER_ zu _MATE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">_PLAYER_ findet _MATE_ in Wurfweite, und das bei Gleichstand!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">_MATE_ bekommt den Ball von _PLAYER_, und die ganze Arena steht!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = 0 and _OPEN_ = 1 and _DISTANCE_ &lt;= 3" priority="6">Kurz vor Schluss, Gleichstand, und _PLAYER_ bringt _MATE_ in Wurfposition!</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">_PLAYER_ zu _MATE_. _TEAM_ hat sichtlich Spaß.</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">_PLAYER_ findet _MATE_, mit der Ruhe von _LEAD_ Toren Vorsprung.</line>
    <line cond="_LEAD_ >= 3 and _OPEN_ = 0 and _PERIOD_ >= 2" priority="4">Das ist jetzt Schaulaufen: _PLAYER_ zu _MATE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ findet _MATE_ direkt vor dem Ring!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Die Chance: _MATE_ fängt den Pass von _PLAYER_ dicht vor dem Ring!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ spielt _MATE_ frei, und der hat den Ring vor sich!</line>
    <line cond="_MATCHUP_ = 1" priority="2">_DEFENCE_ ist die falsche Antwort auf _PLAY_, und _MATE_ bekommt den Ball von _PLAYER_.</line>
    <line cond="_MATCHUP_ = 1" priority="2">Die Abwehr zeigt _DEFENCE_, und _PLAYER_ hebelt sie aus: _PLAY_ zu _MATE_.</line>
    <line cond="_MATCHUP_ = 1" priority="2">_PLAY_ schlägt _DEFENCE_, _PLAYER_ zu _MATE_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ war genau das Richtige, und _PLAYER_ findet _MATE_ trotzdem!</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAY_ gegen _DEFENCE_? _PLAYER_ kommt damit durch. _MATE_ hat den Ball.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ hat richtig angesagt, aber _PLAYER_ erreicht _MATE_ per _PLAY_.</line>
    <line play="flick" priority="2">Ein schneller Flick von _PLAYER_ zu _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ schnippt den Ball an _RIVAL_ vorbei zu _MATE_.</line>
    <line play="flick" priority="2">Ganz aus dem Handgelenk von _PLAYER_, und _MATE_ hat ihn.</line>
    <line play="flick" priority="2">_PLAYER_ leitet blitzschnell zu _MATE_ weiter.</line>
    <line play="flick" priority="2">Wer blinzelt, verpasst es: _PLAYER_ zu _MATE_.</line>
    <line play="flick" priority="2">Der Flick von _PLAYER_ ist weg, ehe _RIVAL_ sich rührt. Ball bei _MATE_.</line>
    <line play="flick" priority="2">Kurz und knackig, _PLAYER_ zu _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ hält den Ball kaum fest. Ein Flick, und _MATE_ ist dran.</line>
    <line play="flick" priority="2">_PLAYER_ zuckt nur mit dem Handschuh und findet _MATE_.</line>
    <line play="flick" priority="2">_RIVAL_ rückt heran, und _PLAYER_ tippt den Ball zu _MATE_.</line>
    <line play="flick" priority="2">Ohne Schnörkel: _PLAYER_ schnippt, _MATE_ fängt.</line>
    <line play="flick" priority="2">_PLAYER_ stupst ihn weiter zu _MATE_, blitzsauber.</line>
    <line play="flick" priority="2">Flinke Hände, _PLAYER_! Weiter zu _MATE_.</line>
    <line play="flick" priority="2">_PLAYER_ schnippt ihn an der Hüfte von _RIVAL_ vorbei zu _MATE_.</line>
    <line play="flick" priority="2">Wie ein Funke springt der Ball von _PLAYER_ zu _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ spielt über Bande zu _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Über Bande von _PLAYER_, und _MATE_ läuft in den Ball.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ umspielt _RIVAL_ mithilfe der Bande. _MATE_ nimmt auf.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Klack, von _PLAYER_ an die Bande und in den Handschuh von _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_PLAYER_ kennt seine Winkel: erst Bande, dann _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">_RIVAL_ deckt alles außer der Bande. _PLAYER_ findet _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Die Bande spielt mit, und der Flick von _PLAYER_ erreicht _MATE_.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Funken an der Bande, als _PLAYER_ zu _MATE_ spielt.</line>
    <line play="flick" cond="_LANE_ != 0" priority="3">Ein Bandenpass von _PLAYER_, maßgenau für _MATE_.</line>
    <line play="give-and-go" priority="2">_PLAYER_ und _MATE_ spielen Doppelpass.</line>
    <line play="give-and-go" priority="2">Eins, zwei, drei, und am Ende hat ihn _MATE_. _RIVAL_ dreht sich noch.</line>
    <line play="give-and-go" priority="2">_PLAYER_, _MATE_, _PLAYER_, wieder _MATE_!</line>
    <line play="give-and-go" priority="2">_PLAYER_ gibt ab, bekommt ihn zurück und gibt wieder zu _MATE_.</line>
    <line play="give-and-go" priority="2">Hin und her um _RIVAL_ herum, und _MATE_ zieht mit dem Ball davon.</line>
    <line play="give-and-go" priority="2">_PLAYER_ und _MATE_ kombinieren sich übers Feld.</line>
    <line play="give-and-go" priority="2">Zu _MATE_, zurück zu _PLAYER_, weiter zu _MATE_. _RIVAL_ wird schwindlig.</line>
    <line play="give-and-go" priority="2">_PLAYER_ und _MATE_ werfen sich den Ball zu wie eine heiße Kartoffel.</line>
    <line play="give-and-go" priority="2">Ein Doppelpass, und _RIVAL_ kommt weder an _PLAYER_ noch an _MATE_ heran.</line>
    <line play="cross" priority="2">_PLAYER_ verlagert das Spiel zu _MATE_.</line>
    <line play="cross" priority="2">Querpass von _PLAYER_, und _MATE_ nimmt ihn im Lauf mit.</line>
    <line play="cross" priority="2">_PLAYER_ schleudert den Ball quer übers Feld zu _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ spielt auf eine andere Bahn, und _MATE_ hat den Ball.</line>
    <line play="cross" priority="2">An der Nase von _RIVAL_ vorbei, von _PLAYER_ zu _MATE_.</line>
    <line play="cross" priority="2">Die Abwehr verschiebt zur einen Seite, und _PLAYER_ legt quer zu _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ peitscht den Ball zur Seite, und da wartet _MATE_.</line>
    <line play="cross" priority="2">_RIVAL_ kann dem Querpass von _PLAYER_ zu _MATE_ nur nachsehen.</line>
    <line play="cross" priority="2">Ein weiter, scharfer Ball von _PLAYER_ zu _MATE_.</line>
    <line play="cross" priority="2">_OPPONENT_ muss verschieben: _PLAYER_ hat quer zu _MATE_ gespielt.</line>
    <line play="cross" priority="2">_MATE_ ruft von drüben, und _PLAYER_ hört ihn.</line>
    <line play="cross" priority="2">_PLAYER_ lockt _RIVAL_ an und verlagert dann zu _MATE_.</line>
    <line play="cross" priority="2">Neue Bahn, neues Problem für _OPPONENT_. _PLAYER_ zu _MATE_.</line>
    <line play="cross" priority="2">Der Querpass von _PLAYER_ knistert hinüber zu _MATE_.</line>
    <line play="cross" priority="2">_PLAYER_ dreht die Schultern und feuert quer zu _MATE_.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ legt quer in die Mitte zu _MATE_.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ spielt von außen herein, und _MATE_ hat das Zentrum.</line>
    <line play="cross" cond="_LANE_ = 0" priority="2">_PLAYER_ entdeckt _MATE_ auf der mittleren Bahn.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">_PLAYER_ spielt nach links hinaus zu _MATE_.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">Hinüber zur linken Bande, von _PLAYER_ zu _MATE_.</line>
    <line play="cross" cond="_LANE_ = -1" priority="2">_PLAYER_ öffnet die linke Seite für _MATE_.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_PLAYER_ spielt nach rechts hinaus zu _MATE_.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_PLAYER_ verlagert nach rechts, wo _MATE_ lauert.</line>
    <line play="cross" cond="_LANE_ = 1" priority="2">_MATE_ fängt den Querpass von _PLAYER_ an der rechten Bande.</line>
    <line play="threader" priority="2">_PLAYER_ steckt zwischen zwei Verteidigern zu _MATE_ durch.</line>
    <line play="threader" priority="2">Durchs Nadelöhr, von _PLAYER_ zu _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ lässt den Ball über den Boden flitzen, und _MATE_ nimmt ihn auf.</line>
    <line play="threader" priority="2">Knöchelhoch und zischend: _PLAYER_ findet _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ schiebt ihn an den Skates von _RIVAL_ vorbei zu _MATE_.</line>
    <line play="threader" priority="2">War da eine Lücke? _PLAYER_ fand schon, und _MATE_ hat den Ball.</line>
    <line play="threader" priority="2">Zwei Verteidiger sehen sich an. _PLAYER_ hat _MATE_ gefunden.</line>
    <line play="threader" priority="2">_PLAYER_ hält den Ball flach, und der zischt durch zu _MATE_.</line>
    <line play="threader" priority="2">_RIVAL_ bückt sich zu spät. Der Steckpass von _PLAYER_ erreicht _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ spielt mitten hindurch! _MATE_ ist zur Stelle.</line>
    <line play="threader" priority="2">Ein Strich am Boden entlang, _PLAYER_ zu _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ steckt ihn durch den Briefschlitz zu _MATE_.</line>
    <line play="threader" priority="2">Unter dem Handschuh von _RIVAL_ hindurch, von _PLAYER_ zu _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ zerschneidet die Abwehr für _MATE_.</line>
    <line play="threader" priority="2">Die Lücke geht zu, und der Ball von _PLAYER_ passt gerade noch durch. _MATE_!</line>
    <line play="threader" priority="2">_PLAYER_ lässt ihn zwischen den Skates hindurch zu _MATE_ sausen.</line>
    <line play="threader" priority="2">Links und rechts nur ein Haar Platz, und der Steckpass von _PLAYER_ kommt zu _MATE_.</line>
    <line play="threader" priority="2">_RIVAL_ dachte, die Tür sei zu. _PLAYER_ findet _MATE_ durchs Schlüsselloch.</line>
    <line play="threader" priority="2">Flach von _PLAYER_, und _MATE_ taucht danach.</line>
    <line play="threader" priority="2">_PLAYER_ brennt eine Linie in den Boden, schnurgerade zu _MATE_.</line>
    <line play="threader" priority="2">Ein Pass mit dem Skalpell, von _PLAYER_ zu _MATE_.</line>
    <line play="threader" priority="2">_PLAYER_ erspäht einen Spalt, und dahinter steht _MATE_.</line>
    <line play="threader" priority="2">Zwischen _RIVAL_ und seinem Nebenmann hindurch bedient _PLAYER_ _MATE_.</line>
    <line play="threader" priority="2">Der hat den Boden nie verlassen. _PLAYER_ zu _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ [lupft|hebt|löffelt] den Ball über _RIVAL_ zu _MATE_.</line>
    <line play="lob" priority="2">Hoch steigt der Lob von _PLAYER_, und _MATE_ ist da, als er herunterkommt.</line>
    <line play="lob" priority="2">_PLAYER_ spielt obendrüber zu _MATE_.</line>
    <line play="lob" priority="2">Ein Lob von _PLAYER_ senkt sich genau richtig für _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ springt, doch der Lob von _PLAYER_ ist zu hoch für ihn. _MATE_ hat den Ball.</line>
    <line play="lob" priority="2">Über die Fingerspitzen von _RIVAL_, von _PLAYER_ zu _MATE_!</line>
    <line play="lob" priority="2">_PLAYER_ hängt den Ball in die Luft, und _MATE_ läuft darunter.</line>
    <line play="lob" priority="2">Mit viel Gefühl von _PLAYER_, hoch und hinüber zu _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ springt, so hoch er kann. _PLAYER_ findet _MATE_ trotzdem.</line>
    <line play="lob" priority="2">_PLAYER_ nimmt den Luftweg zu _MATE_.</line>
    <line play="lob" priority="2">Ein lässiger Bogen von _PLAYER_, und _MATE_ muss nicht mal bremsen.</line>
    <line play="lob" priority="2">_PLAYER_ schaufelt ihn über den Verkehr zu _MATE_.</line>
    <line play="lob" priority="2">_RIVAL_ steigt hoch, der Ball steigt höher. _PLAYER_ zu _MATE_.</line>
    <line play="lob" priority="2">_MATE_ schaut über die Schulter, und da ist der Lob von _PLAYER_.</line>
    <line play="lob" priority="2">_PLAYER_ wirft ihn über _MATE_ ab wie eine Versorgungskiste.</line>
    <line play="lob" priority="2">Gerade hoch genug von _PLAYER_, und _MATE_ fängt.</line>
    <line play="lob" priority="2">_RIVAL_ schlägt ein Luftloch, und _MATE_ fängt den Lob von _PLAYER_.</line>
    <line play="lob" priority="2">Kein Durchkommen, also spielt _PLAYER_ drüber. Ball bei _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ lupft, und der Ball landet weich im Handschuh von _MATE_.</line>
    <line play="lob" priority="2">Alle Köpfe gehen in den Nacken: Lob von _PLAYER_ zu _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ überspielt den springenden _RIVAL_ um einen Fingerbreit. _MATE_ nimmt auf.</line>
    <line play="lob" priority="2">Ein Regenbogen von _PLAYER_, und an dessen Ende steht _MATE_.</line>
    <line play="lob" priority="2">_PLAYER_ dosiert den Lob perfekt für _MATE_.</line>
    <line play="lob" priority="2">Hoch, drüber und runter: _PLAYER_ zu _MATE_.</line>
    <line play="comet" priority="3">Ein Komet von _PLAYER_! _MATE_ holt ihn weit vorn herunter.</line>
    <line play="comet" priority="3">_PLAYER_ jagt einen zu den Scheinwerfern hinauf, und der findet _MATE_!</line>
    <line play="comet" priority="3">Dieser Komet hatte einen Schweif. _PLAYER_ zu _MATE_, über alle hinweg.</line>
    <line play="comet" priority="3">_PLAYER_ schickt den Ball in den Orbit, und _MATE_ übernimmt die Landung!</line>
    <line play="comet" priority="3">Seht euch diesen Schweif an! Der Komet von _PLAYER_ fällt zu _MATE_.</line>
    <line play="comet" priority="3">_RIVAL_ kann nur den Hals recken. _PLAYER_ bedient _MATE_ vom Himmel herab!</line>
    <line play="comet" priority="3">Hoch, hoch, hoch von _PLAYER_… und hinunter zu _MATE_!</line>
    <line play="comet" priority="3">_PLAYER_ holt aus und schleudert einen Kometen. _MATE_ steht darunter!</line>
    <line play="comet" priority="3">Ein Feuerstreif hoch über dem Feld: _PLAYER_ zu _MATE_!</line>
    <line play="comet" priority="3">_MATE_ wartet und wartet und fängt den Kometen von _PLAYER_!</line>
    <line play="comet" priority="3">_PLAYER_ wagt den ganz langen Ball, und _MATE_ hält ihn fest!</line>
    <line play="comet" priority="3">Den Kometen von _PLAYER_ sah man noch vom nächsten Mond. _MATE_ hat ihn!</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ spielt hinten heraus zu _MATE_.</line>
    <line cond="_DISTANCE_ >= 7">_TEAM_ baut von hinten auf, _PLAYER_ zu _MATE_.</line>
    <line cond="_DISTANCE_ >= 7">_PLAYER_ bringt den Ball vom eigenen Ring weg, zu _MATE_.</line>
    <line cond="_STREAK_ >= 4">_PLAYER_ zu _MATE_. _OPPONENT_ kommt gar nicht heran.</line>
    <line cond="_STREAK_ >= 4">Immer noch _TEAM_ am Ball: _PLAYER_, jetzt _MATE_.</line>
    <line cond="_STREAK_ >= 4">_PLAYER_ hängt ein weiteres Glied an die Kette. Nun _MATE_.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ täuscht den Lauf an, und _MATE_ steht [ganz allein|völlig frei].</line>
    <line cond="_CHALLENGED_ = 0">Keiner greift _PLAYER_ an, und er sucht sich _MATE_ aus.</line>
    <line cond="_CHALLENGED_ = 0">_PLAYER_ hat alle Zeit der Galaxis, um _MATE_ zu finden.</line>
    <line>_PLAYER_ [findet|sieht|bedient] _MATE_.</line>
    <line>_MATE_ läuft sich frei, und _PLAYER_ [sieht es|liefert].</line>
    <line>_TEAM_ lässt den Ball laufen: _PLAYER_, dann _MATE_.</line>
    <line>_RIVAL_ geht hin, aber _MATE_ [fängt|sichert] den Ball von _PLAYER_.</line>
    <line>_PLAYER_ zieht _RIVAL_ auf sich und schickt _MATE_.</line>
    <line>_PLAYER_ bringt den Ball an _RIVAL_ vorbei, und _MATE_ hält ihn fest.</line>
    <line>_MATE_ nimmt den Pass von _PLAYER_ [im Lauf|in voller Fahrt] mit.</line>
    <line>_PLAYER_ schaut in die eine Richtung und wirft in die andere, zu _MATE_.</line>
    <line>_MATE_ hebt den Handschuh, und _PLAYER_ trifft genau hinein.</line>
    <line>_PLAYER_ spielt ab, und _MATE_ steht, wo er stehen soll.</line>
    <line>Von _PLAYER_ zu _MATE_, und _TEAM_ gewinnt Boden.</line>
    <line>_MATE_ fängt den Ball von _PLAYER_ sicher.</line>
    <line>_RIVAL_ ahnt es, aber der Pass von _PLAYER_ ist zu gut. _MATE_ hat ihn.</line>
    <line>_PLAYER_ überspielt _RIVAL_. Weiter mit _MATE_.</line>
    <line>_RIVAL_ ist nah dran, _MATE_ ist näher. Guter Ball, _PLAYER_.</line>
    <line>_PLAYER_ schickt _MATE_ auf die Reise.</line>
    <line>Der Ball knistert von _PLAYER_ zu _MATE_.</line>
    <line>_PLAYER_ hat _MATE_ gesehen, und schon hat _MATE_ den Ball.</line>
    <line>_MATE_ übernimmt von _PLAYER_.</line>
    <line>_PLAYER_ spielt nach vorn zu _MATE_.</line>
    <line>_PLAYER_ vertraut _MATE_ den Ball an.</line>

    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_PLAYER_ hat _DUELSWON_ von _DUELSWON_ Zweikämpfen gegen _RIVAL_ gewonnen. _RIVAL_ schaut auf den Ball. Auf die Schultern musst du schauen!</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">Schon _DUELSWON_ in Folge für _PLAYER_ gegen _RIVAL_. Inzwischen sucht er ihn extra.</remark>
    <remark cond="_DUELSWON_ >= 3 and _DUELSLOST_ = 0" priority="9" topic="duel">_RIVAL_ ist jetzt _DUELSWON_-mal auf _PLAYER_ getroffen und hat nie gewonnen. Da wird es einsam.</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">Schon _PLAYWON_-mal hat der Spielzug _PLAY_ bei _TEAM_ geklappt. Zählt auf der anderen Bank keiner mit?</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">_TEAM_ setzt immer wieder auf _PLAY_, bisher _PLAYWON_-mal mit Erfolg. Melk die Kuh, bis sie tritt.</remark>
    <remark cond="_PLAYWON_ >= 5 and _PLAYLOST_ &lt;= 1" priority="6" topic="working">Wieder _PLAY_, und _PLAYWON_-mal hat es geklappt. _OPPONENT_ weiß, was kommt, und das macht es noch schlimmer.</remark>
    <remark play="lob" cond="_PLAYWON_ >= 4" priority="7" topic="working">_TEAM_ hat _PLAYWON_ Lobs angebracht. Dagegen hilft eine Zone, falls _OPPONENT_ meinen Rat will.</remark>
    <remark play="threader" cond="_PLAYWON_ >= 4" priority="7" topic="working">Schon _PLAYWON_ Steckpässe sind durch. Ansturm auf den Passgeber, dann hat er keine Zeit, diese Lücken zu suchen.</remark>
    <remark play="cross" cond="_PLAYWON_ >= 4" priority="7" topic="working">_TEAM_ hat _PLAYWON_ Querpässe angebracht. Die stoppt man mit Pressing, nicht mit bösen Blicken.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">_TEAM_ hat _PLAYWON_ Kometen angebracht. Ich habe die gehasst. So viel Zeit, ans Fallenlassen zu denken.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">Schon _PLAYWON_ Kometen sind für _TEAM_ sicher gelandet. Das ist Glücksspiel, aber sie gewinnen dabei.</remark>
    <remark play="comet" cond="_PLAYWON_ >= 3" priority="7" topic="working">Schon _PLAYWON_ Kometen gefangen. Zu meiner Zeit kostete so ein Ball Strafe, und ich habe sie eingetrieben.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">Endlich. _PLAYLOST_-mal hatte _TEAM_ mit dem Spielzug _PLAY_ den Ball verloren, bevor es jetzt klappte.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">Der Spielzug _PLAY_ gelingt endlich, nach _PLAYLOST_ Fehlschlägen. Sturheit ist auch eine Taktik.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYWON_ = 1" priority="5" topic="redeemed">_PLAY_: einmal gut, _PLAYLOST_-mal schlecht. _TEAM_ wird sich natürlich nur an dieses eine Mal erinnern.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ trug mal die anderen Farben. Alte Freunde legt man schwer herein, aber er hat es gerade geschafft.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ hat für _OPPONENT_ gespielt und kennt deren Ansagen. Die hätten sie wirklich ändern sollen.</remark>
    <remark cond="_FORMER_ = 1" priority="9" topic="former">_PLAYER_ war mal bei _OPPONENT_. Einige Fans dort haben noch sein Trikot und verstecken es gerade.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">_PLAYER_ spielt heute zum ersten Mal für _TEAM_. Ein guter Pass, und das Rig fühlt sich nicht mehr geliehen an.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">Das erste Spiel von _PLAYER_ für _TEAM_, und er kriegt schon den Ball. Da weißt du, wie er trainiert.</remark>
    <remark cond="_DEBUT_ = 1" priority="8" topic="debut">Ein Debüt für _PLAYER_. Nach meinem hat mich einen Monat lang keiner angespielt. Zu Recht.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">Kein Platz mehr frei im Stadion _GROUND_. So eine Kulisse spürst du durch die Skates.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">_GROUND_ ist voll. Bei vollem Haus habe ich die Bank nie gehört, und da war ich am besten.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ >= 99 and _LEAD_ >= 2 and _PERIOD_ = 2" priority="4" topic="crowd">Ausverkauft auf _WORLD_, und _TEAM_ gibt keinem einen Grund zu gehen.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">_GROUND_ ist nur zu _CROWD_ Prozent gefüllt. Man hört jedes Wort von den Rängen, und das ist kein Geschenk.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">Nur _CROWD_ Prozent der Plätze sind besetzt. _TEAM_ könnte jedem mit Namen danken.</remark>
    <remark cond="_HOMEADV_ = 1 and _CROWD_ &lt;= 60" priority="4" topic="crowd">Leere Ränge auf _WORLD_, nur zu _CROWD_ Prozent gefüllt. Wer da ist, verdient einen Orden oder wenigstens eine Bratwurst.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">Wenn es so bleibt, rutscht _TEAM_ vom _WAS_ auf den _PLACE_ Platz.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">_TEAM_ begann den Tag auf dem _WAS_ Platz. Stand jetzt ist es der _PLACE_ Platz, und der Vorstand kann zählen.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt; 0 and _WAS_ > 0 and _PLACE_ > _WAS_ and _ROUNDSLEFT_ &lt;= 16" priority="5" topic="place">Mit diesem Ergebnis fällt _TEAM_ vom _WAS_ auf den _PLACE_ Platz. Irgendwer auf der Bank behält das für sich.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">Schon _STREAK_ Spielzüge ohne Ballverlust. So lange hinterherzulaufen saugt dich schneller leer als jeder Boost.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">_TEAM_ hat _STREAK_ Spielzüge aneinandergereiht. Da will ein Guard nur noch irgendwo draufhauen.</remark>
    <remark cond="_STREAK_ >= 6" priority="4" topic="streak">_STREAK_ Spielzüge in diesem Angriff, und _OPPONENT_ durfte nicht mal am Ball schnuppern. Geduld ist auch eine Waffe.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Der Pass hatte eine Chance von _CHANCE_ Prozent. Sein Trainer hatte schon Luft zum Brüllen geholt.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Den bringt _PLAYER_ in _CHANCE_ Prozent der Fälle an. In den übrigen wird er von Leuten wie mir beschimpft.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 35" priority="6" topic="long-odds">Nur _CHANCE_ Prozent für diesen Pass. Dank _MATE_ sah es aus wie ein Plan.</remark>
    <remark play="flick" cond="_SPECIES_ = 3" priority="3" topic="species">_PLAYER_ hat nicht mal hingesehen. Diese Sylphid-Ohren: Er hat gehört, wo _MATE_ steht. Ihr solltet die anklappen müssen, Ilo.</remark>
    <remark play="cross" cond="_SPECIES_ = 4" priority="3" topic="species">Ein Kithrax sieht fast die ganze Arena auf einmal. Ich konnte mich nie an einen anschleichen, und bei _PLAYER_ schafft es auch keiner.</remark>
    <remark play="give-and-go" cond="_SPECIES_ = 1" priority="3" topic="species">_PLAYER_ ist ein Terran. Keine Hörner, keine Flossen, kein Panzer. Die müssen ja passen lernen, die Ärmsten.</remark>
    <remark play="threader" cond="_SPECIES_ = 6" priority="3" topic="species">Ferrow schwitzen nicht, also rutscht der Ball nie. _PLAYER_ würde es Talent nennen.</remark>
    <remark play="comet" cond="_SPECIES_ = 5" priority="3" topic="species">_PLAYER_ ist ein Nerevi. Die lernen das Werfen unter Wasser, da muss sich Luft wie Schummeln anfühlen.</remark>
    <remark play="lob" cond="_SPECIES_ = 2" priority="3" topic="species">Ein Oruun mit feinem Händchen, dieser _PLAYER_. Uns gibt es wirklich. Wir werden nur nicht gefördert.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">_PLAYER_ ist _AGE_ und lässt den Ball laufen. Ich war genauso alt, als ich darauf kam.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">So einen Pass lernt man mit den Jahren, und _PLAYER_ hat _AGE_ davon.</remark>
    <remark cond="_AGE_ >= 35" priority="4" topic="age">Mit _AGE_ hat _PLAYER_ jede Abwehr gesehen, die es gibt. Manche, als sie noch neu waren.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">_TEAM_ liegt bei den Würfen _SHOTS_ zu _OPPSHOTS_ hinten. Passen ist ja nett, aber der Ring ist da drüben.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">_OPPSHOTS_ zu _SHOTS_ Würfe gegen _TEAM_. Dieser Angriff sollte besser mit einem enden.</remark>
    <remark cond="_PERIOD_ = 2 and _OPPSHOTS_ - _SHOTS_ >= 5" priority="4" topic="shots">_OPPONENT_ führt bei den Würfen _OPPSHOTS_ zu _SHOTS_. _TEAM_ sollte den Ball eine Weile halten, und sei es zum Verschnaufen.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">_TEAM_ gab man vorher _ODDS_ Prozent, und jetzt führen sie und lassen den Ball laufen.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">Hier führt ein Team, dem man _ODDS_ Prozent gab. Schwer wird es, sobald sie es merken.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ >= 1 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="5" topic="upset">Nicht vergessen: _TEAM_ stand vor dem Drop bei _ODDS_ Prozent. _OPPONENT_ wartet darauf, dass die Quoten zu Hilfe kommen.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">_TEAM_ hatte _ODDS_ Prozent Siegchance und liegt hinten. Man sieht, wie sie alles mit einem Wurf richten wollen.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">Das sollte ein Spaziergang werden: vorher _ODDS_ Prozent für _TEAM_. Nur hat das _OPPONENT_ keiner gesagt.</remark>
    <remark cond="_PERIOD_ = 2 and _LEAD_ &lt;= -1 and _ODDS_ >= 60" priority="5" topic="favourite">Favorit mit _ODDS_ Prozent, und im Rückstand. Jetzt sehen wir, aus welchem Holz _TEAM_ geschnitzt ist.</remark>
  </event>

  <event name="goal" turns="3">
    <line cond="_DECIDED_ = 1 and _LEAD_ = 1 and _LEG_ != 1" priority="40">TOR! Mit dem letzten Wurf des Spiels! _PLAYER_ für _TEAM_! _SCORE_.</line>
    <line cond="_DECIDED_ = 1 and _LEAD_ = 1 and _LEG_ != 1" priority="40">TOR! _PLAYER_, mit der Schlusssirene! Für eine Antwort bleibt keine Zeit! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ = 0 and _LEAD_ = 0" priority="38">TOR! Mit der Sirene! _PLAYER_ rettet _TEAM_! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ = 0 and _LEAD_ = 0" priority="38">TOR! Der allerletzte Wurf, und _PLAYER_ gleicht aus! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 1 and _LEG_ != 1" priority="36">TOR! _PLAYER_, in Minute _MINUTE_! Das muss der Sieg für _TEAM_ sein! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 1 and _LEG_ != 1" priority="36">TOR! So spät bringt _PLAYER_ _TEAM_ in Führung! Das muss der Siegtreffer sein! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">TOR! _PLAYER_ rettet _TEAM_ kurz vor Schluss! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">TOR! Minute _MINUTE_, und _PLAYER_ gleicht aus! Ein Tollhaus! _SCORE_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="36">TOR! Sie waren fast geschlagen, und _PLAYER_ erzwingt den Ausgleich! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">TOR! Das ist der Hattrick für _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">TOR! Eins, zwei, drei für _PLAYER_! Ein Hattrick! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">TOR! Wieder _PLAYER_, und der Hattrick ist perfekt! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">TOR! Das dritte von _PLAYER_! Schenkt ihm den Ball! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 3" priority="30">TOR! Dreimal hat _PLAYER_ diesen Ring leuchten lassen! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">TOR! Und noch eins von _PLAYER_, er ist nicht zu stoppen! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">TOR! Schon _PLAYERGOALS_ allein von _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ > 3" priority="30">TOR! Wer sonst? _PLAYER_, mit Nummer _PLAYERGOALS_! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! Was für eine Aufholjagd! _PLAYER_ bringt _TEAM_ in Führung! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! Nach _WORST_ Toren Rückstand führt _TEAM_! Es ist _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 1 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! _PLAYER_ dreht das Spiel für _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! _TEAM_ lag _WORST_ Tore hinten, und _PLAYER_ gleicht aus! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! Alles aufgeholt! _PLAYER_ radiert den Rückstand aus! _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="28">TOR! _PLAYER_! _TEAM_ ist aus dem Krater geklettert! _SCORE_.</line>
    <line cond="_PERIOD_ = 3 and _LEAD_ = 1" priority="26">TOR! _PLAYER_ bricht in der Verlängerung den Bann! _SCORE_.</line>
    <line cond="_FINAL_ = 1 and _LEAD_ = 1" priority="24">TOR! _PLAYER_ bringt _TEAM_ im Pokalfinale in Führung! _SCORE_.</line>
    <line cond="_FINAL_ = 1 and _LEAD_ = 1 and _PERIOD_ >= 2" priority="24">TOR! _PLAYER_, und _TEAM_ hat eine Hand am Pokal! _SCORE_.</line>
    <line cond="_CORE_ = 1 and _SPECIES_ != 6" priority="24">TOR! _PLAYER_ trifft gegen die Maschinen! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">TOR! Ein unvergessliches Debüt für _PLAYER_! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">TOR! _PLAYER_ trifft bei seinem Debüt! _SCORE_.</line>
    <line cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1 and _LEAD_ >= -1" priority="22">TOR! Erstes Spiel, erstes Tor: Willkommen, _PLAYER_! _SCORE_.</line>
    <line cond="_DERBY_ = 1 and _LEAD_ = 1" priority="20">TOR! _PLAYER_ bringt _TEAM_ im Derby in Führung! _SCORE_.</line>
    <line cond="_DERBY_ = 1 and _LEAD_ = 1" priority="20">TOR! _PLAYER_, gegen den Erzrivalen! _TEAM_ führt! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ = 0" priority="20">TOR! _PLAYER_ gleicht das Duell aus! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ = 1" priority="20">TOR! _PLAYER_ bringt _TEAM_ in diesem Duell nach vorn! _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! Ein Trosttreffer von _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! _PLAYER_ verkürzt und hebt kaum den Arm. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! Gut gemacht von _PLAYER_, aber das kommt sehr spät für _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! Ein Trostpflaster für _TEAM_, von _PLAYER_. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! _PLAYER_ betreibt Ergebniskosmetik. _SCORE_.</line>
    <line cond="_LEAD_ &lt;= -2 and _OPEN_ = 0 and _PERIOD_ >= 2 and _MT_ &lt;= 15 and _LEG_ != 1" priority="9">TOR! _PLAYER_ trifft, vor allem für die Ehre. _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">TOR! _PLAYER_ wirft _TEAM_ die Rettungsleine zu! _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">TOR! _PLAYER_ macht den Anschlusstreffer! _SCORE_.</line>
    <line cond="_LEAD_ = -1 and _OPEN_ = 1 and _PERIOD_ >= 2 and _MT_ >= 2" priority="9">TOR! Moment, das ist noch nicht vorbei! _PLAYER_ trifft! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">TOR! Jetzt schon! _PLAYER_ schlägt in Minute _MINUTE_ zu! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">TOR! Manche suchen noch ihren Platz, da hat _PLAYER_ schon getroffen! _SCORE_.</line>
    <line cond="_GOALS_ = 1 and _MI_ &lt;= 6" priority="9">TOR! Was für ein Start für _TEAM_! Es ist _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! _PLAYER_ [eröffnet den Torreigen|legt vor] für _TEAM_. _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! Zum ersten Mal leuchtet der Ring, und _PLAYER_ war es! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! Der erste Stich gelingt _TEAM_, durch _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! _PLAYER_ bringt Leben auf die Anzeigetafel! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! Da ist das erste, und es gehört _PLAYER_! _SCORE_.</line>
    <line cond="_GOALS_ = 1" priority="8">TOR! Der Anfang ist gemacht für _TEAM_, dank _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! _PLAYER_ [mit dem Ausgleich|gleicht aus]! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! _TEAM_ ist wieder da! _PLAYER_ gleicht aus! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! Gleichstand, und _PLAYER_ sorgt dafür! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! _PLAYER_ gibt die Antwort für _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! Die Führung ist dahin, und _PLAYER_ ist schuld! _SCORE_.</line>
    <line cond="_LEAD_ = 0" priority="7">TOR! _PLAYER_, und alles beginnt von vorn! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! _PLAYER_ bringt _TEAM_ in Führung! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! _TEAM_ führt, und das ist das Werk von _PLAYER_! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! _PLAYER_ bricht den Bann! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! Vorteil _TEAM_! _PLAYER_ findet den Ring! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! Dank _PLAYER_ hat _TEAM_ die Nase vorn! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="7">TOR! Schluss mit dem Gleichstand! _PLAYER_ trifft! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">TOR! Erobert und versenkt in einem Atemzug! _PLAYER_! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">TOR! _PLAYER_ vollendet den Konter, bevor _OPPONENT_ zurück ist! _SCORE_.</line>
    <line cond="_BREAK_ = 1" priority="6">TOR! Ein Fehler, ein Wurf, _PLAYER_ bestraft das sofort! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">TOR! _PLAYER_ [feuert|versucht es] von ganz weit draußen, und der ist drin! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">TOR! Aus drei Schritten! Was hat _PLAYER_ für einen Arm! _SCORE_.</line>
    <line cond="_DISTANCE_ = 3" priority="5">TOR! Ein Blitz aus der Distanz von _PLAYER_! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">TOR! _PLAYER_ trifft den Ring aus spitzem Winkel! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">TOR! Von draußen an der Bande jagt _PLAYER_ ihn hindurch! _SCORE_.</line>
    <line cond="_LANE_ != 0" priority="4">TOR! _PLAYER_ sah nur den halben Ring, und das hat gereicht! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">TOR! _PLAYER_ wuchtet ihn aus kurzer Distanz hindurch! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">TOR! Aus nächster Nähe, und _PLAYER_ zuckt nicht mit der Wimper! _SCORE_.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="4">TOR! _PLAYER_, so nah, dass er den Ring summen spürt! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">TOR! Das zweite von _PLAYER_! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">TOR! Wieder _PLAYER_! Doppelpack! _SCORE_.</line>
    <line cond="_PLAYERGOALS_ = 2" priority="4">TOR! Das erste gefiel _PLAYER_ so gut, dass er noch eins macht! _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">TOR! _PLAYER_ verkürzt für _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">TOR! _PLAYER_ drückt den Rückstand auf _LEAD_. _SCORE_.</line>
    <line cond="_LEAD_ &lt; 0" priority="5">TOR! _PLAYER_ knabbert am Rückstand. _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">TOR! _PLAYER_ verdoppelt den Vorsprung! _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">TOR! _PLAYER_, und _TEAM_ liegt zwei vorn! _SCORE_.</line>
    <line cond="_LEAD_ = 2" priority="5">TOR! _PLAYER_ verschafft _TEAM_ Luft! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">TOR! _PLAYER_, und _TEAM_ zieht davon! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">TOR! Jetzt sind es drei Tore Abstand. _PLAYER_ trifft! _SCORE_.</line>
    <line cond="_LEAD_ = 3" priority="4">TOR! _PLAYER_ zieht die Schraube an! _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">TOR! _PLAYER_ trifft, und das wird ein Debakel. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">TOR! _PLAYER_ legt noch eins drauf! _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">TOR! _PLAYER_ kennt keine Gnade. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">TOR! _OPPONENT_ fällt auseinander, und _PLAYER_ bedient sich. _SCORE_.</line>
    <line cond="_LEAD_ >= 4 and _QUIET_ &lt;= 6 and _UNANSWERED_ >= 2" priority="5">TOR! Der Ring ist kaum abgekühlt, da zündet _PLAYER_ ihn wieder an. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">TOR! _LEAD_ Tore Abstand, und diesmal erhöht _PLAYER_. _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">TOR! _PLAYER_ vollendet einen Angriff aus _STREAK_ Spielzügen! _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">TOR! Geduld, Geduld, und dann _PLAYER_! _SCORE_.</line>
    <line cond="_STREAK_ >= 5" priority="4">TOR! Ein langer, herrlicher Angriff, und _PLAYER_ krönt ihn! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">TOR! Diesen Wurf sah keiner kommen außer _PLAYER_! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">TOR! Keiner greift _PLAYER_ an, und das bestraft er! _SCORE_.</line>
    <line cond="_CHALLENGED_ = 0" priority="3">TOR! Freier Wurf auf den Ring, und _PLAYER_ nimmt dankend an! _SCORE_.</line>
    <line priority="2">TOR! _PLAYER_ [hämmert|drischt|knallt] ihn an _RIVAL_ vorbei! _SCORE_.</line>
    <line priority="2">TOR! _RIVAL_ streckt sich, aber der Wurf von _PLAYER_ ist durch! _SCORE_.</line>
    <line priority="2">TOR! _PLAYER_ überwindet _RIVAL_, und der Ring lodert! _SCORE_.</line>
    <line priority="2">TOR! Vorbereitet von _MATE_, [vollendet|verwandelt] von _PLAYER_! _SCORE_.</line>
    <line priority="2">TOR! _MATE_ liefert, _PLAYER_ trifft! _SCORE_.</line>
    <line priority="2">TOR! Pass von _MATE_, den Rest erledigt _PLAYER_! _SCORE_.</line>
    <line>TOR! _PLAYER_ [lässt den Ring leuchten|bleibt eiskalt]! _SCORE_.</line>
    <line>TOR! Sauber mittendurch von _PLAYER_! _SCORE_.</line>
    <line>TOR! _PLAYER_ zielt, wirft und trifft! _SCORE_.</line>
    <line>TOR! Der Ring dröhnt für _PLAYER_! _SCORE_.</line>
    <line>TOR! Der Arm zuckt, und _PLAYER_ hat getroffen! _SCORE_.</line>
    <line>TOR! _PLAYER_, wie an der Schnur gezogen! _SCORE_.</line>
    <line>TOR! _PLAYER_ versenkt ihn für _TEAM_! _SCORE_.</line>
    <line>TOR! Unhaltbar von _PLAYER_! _SCORE_.</line>
    <line>TOR! _PLAYER_ zieht ab, und der konnte nur reingehen! _SCORE_.</line>

    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">Ausgerechnet gegen seinen alten Verein. _PLAYER_ versucht, betrübt zu gucken, aber ein Schauspieler ist er nicht.</remark>
    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">_PLAYER_ hat früher für _OPPONENT_ gespielt. Wer ihn gehen ließ, studiert gerade den Fußboden.</remark>
    <remark cond="_FORMER_ = 1 and _PLAYERGOALS_ = 1" priority="28" topic="former">Es ist immer der, den du hast gehen lassen. _PLAYER_ war mal einer von ihnen.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ war _DROUGHT_ Spiele ohne Tor. Das Geräusch eben war ein ganzer Mond, der ihm vom Herzen fiel.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ trifft nach _DROUGHT_ torlosen Spielen. Der Ring schrumpft jede Woche ein bisschen, bis du ihn triffst.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">Darauf hat _PLAYER_ _DROUGHT_ Spiele gewartet. Pass auf, jetzt will er jede Woche eins.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">_PLAYER_ beendet eine Flaute von _DROUGHT_ Spielen. Meine dauerte sechs Saisons, aber ich hatte zu tun.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 1" priority="26" topic="dry">Damit enden _DROUGHT_ Spiele ohne Tor für _PLAYER_. Er kann wieder auf seine Nachrichten antworten.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">Ein Spiel für den Verein, ein Tor. _PLAYER_ sollte jetzt aufhören, solange der Schnitt stimmt.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">Bei meinem Debüt habe ich mich in den Helm übergeben. _PLAYER_ geht einen anderen Weg.</remark>
    <remark cond="_DEBUT_ = 1 and _PLAYERGOALS_ = 1" priority="25" topic="debut-goal">Wer _PLAYER_ geholt hat, erzählt gerade der ganzen Loge, er habe es immer gewusst.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">_OPPONENT_ lag _WORST_ Tore vorn und hielt die Sache für erledigt. Einen Vorsprung muss man ständig füttern.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">Nach _WORST_ Toren Rückstand. Ich stand mal auf der falschen Seite von so was. Du hörst die anderen wachsen.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">Mit _WORST_ Toren Rückstand sah _TEAM_ erledigt aus. Gleichstand ist Gleichstand, aber ich weiß, auf welcher Bank ich lieber säße.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2 and _UNANSWERED_ >= 2" priority="24" topic="comeback">_WORST_ Tore Vorsprung, ab durch die Luftschleuse. _OPPONENT_ muss von vorn anfangen, mit älteren Beinen.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">Sie lagen _WORST_ Tore hinten, und jetzt führen sie. Ohne Helm würde ich mich der Bank von _OPPONENT_ nicht nähern.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">_OPPONENT_ lag _WORST_ Tore vorn. Ich habe Schiffe langsamer auseinanderbrechen sehen.</remark>
    <remark cond="_LEAD_ = 1 and _WORST_ >= 2" priority="24" topic="turned">_WORST_ Tore hinten, und keiner hat geschmollt. Das bringt dir kein Trainer bei. Behaupten werden sie es trotzdem.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _MT_ >= 2 and _LEAD_ = 1" priority="23" topic="late">_TEAM_ muss noch _MT_ Minuten durchhalten. Das sind die längsten Minuten der Galaxis, und ich war schon an ihrem Rand.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _MT_ >= 2 and _LEAD_ = 1" priority="23" topic="late">Jetzt für _MT_ Minuten alle hinter den Ball. Dafür sind Guards da.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="23" topic="late">Minute _MINUTE_. _OPPONENT_ stand schon mit einem Skate unter der Dusche.</remark>
    <remark cond="_PERIOD_ >= 2 and _MT_ &lt;= 4 and _LEAD_ = 0" priority="23" topic="late">_OPPONENT_ hat die Führung fast bis zur Sirene gehalten. „Fast“ ist das schlimmste Wort, das ich kenne.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Stand jetzt übernimmt _TEAM_ die Spitze. Heute früh war es noch der _WAS_ Platz.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Bleibt es dabei, ist _TEAM_ Tabellenführer. Sagt es ihnen nicht. Das geht auf die Hände.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Dieses Ergebnis hebt _TEAM_ auf den _PLACE_ Platz, und das ist ein Aufstiegsplatz.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Stand jetzt vom _WAS_ auf den _PLACE_ Platz, und der _PLACE_ steigt auf. Jetzt haben sie etwas zu verlieren.</remark>
    <remark cond="_LEAD_ >= 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">Stand jetzt klettert _TEAM_ aus der Abstiegszone auf den _PLACE_ Platz. Endlich mal wieder frische Luft.</remark>
    <remark cond="_LEAD_ >= 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ &lt;= 15" priority="22" topic="top">_TEAM_ begann den Tag auf einem Abstiegsplatz. Mit diesem Ergebnis heißt es: _PLACE_ Platz und durchatmen.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ = 0" priority="22" topic="top">Letzter Spieltag, und Stand jetzt wird _TEAM_ Erster. Irgendwer holt gerade leise die Trophäe.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">Drei Tore aus _PLAYERSHOTS_ Würfen für _PLAYER_. Nach dem zweiten wäre ich ihm bis zur Bank gefolgt, und bis nach Hause.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">_PLAYER_ hat drei. Ich habe auch drei gemacht, Ilo. In vierzehn Saisons.</remark>
    <remark cond="_PLAYERGOALS_ = 3" priority="20" topic="haul">Einmal ist Glück, zweimal ist Form. Beim dritten Mal sollte _OPPONENT_ fragen, wer eigentlich _PLAYER_ deckt.</remark>
    <remark cond="_PLAYERGOALS_ = 3 and _SEASONGOALS_ > 3" priority="20" topic="haul">Drei heute für _PLAYER_ und _SEASONGOALS_ in dieser Saison. Sein Berater hat gerade ein größeres Schiff bestellt.</remark>
    <remark cond="_PLAYERGOALS_ >= 4" priority="20" topic="bigger-haul">_PLAYER_ hat allein _PLAYERGOALS_ gemacht. Damit wären ganze Vereine einen Monat lang zufrieden.</remark>
    <remark cond="_PLAYERGOALS_ >= 4" priority="20" topic="bigger-haul">Ein Spieler, _PLAYERGOALS_ Tore. _OPPONENT_ könnte mal versuchen, sich in seine Nähe zu stellen.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">Damit sind es _SEASONGOALS_ in dieser Saison. _PLAYER_ wird sagen, er zähle nicht mit. Die zählen alle mit.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">Saisontor Nummer _SEASONGOALS_ für _PLAYER_. Eine runde Zahl, und bald ein noch runderes Gehalt.</remark>
    <remark cond="_SEASONGOALS_ = 10 or _SEASONGOALS_ = 20 or _SEASONGOALS_ = 30 or _SEASONGOALS_ = 40" priority="19" topic="tally">_PLAYER_ kommt auf _SEASONGOALS_ Saisontore. Dazu steht bestimmt eine Klausel in seinem Vertrag.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">Der geht in _CHANCE_ Prozent der Fälle rein. Ich war gerade dabei, ihn einen Trottel zu nennen.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">Den durfte _PLAYER_ gar nicht machen. Die Chance lag bei _CHANCE_ Prozent, und _RIVAL_ wird das die ganze Woche herumerzählen.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">Ein Wurf mit _CHANCE_ Prozent. Solche lässt du ihm als Guard gern. Und dann passiert das.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 25" priority="18" topic="no-right">Nur _CHANCE_ Prozent von dort. Nicht nachmachen, Kinder. Ihr seht ja, wohin das führt.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 1" priority="18" topic="revenge">_RIVAL_ hatte _DUELSLOST_ Zweikämpfe gegen ihn gewonnen. So lebt ein Verteidiger: In Erinnerung bleibt nur der eine.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 1" priority="18" topic="revenge">_PLAYER_ hatte _DUELSLOST_ Zweikämpfe gegen _RIVAL_ verloren und kam trotzdem wieder. Respekt.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">Schon _MATEASSISTS_ Tore hat _MATE_ aufgelegt. Die Lieder kriegen die Torjäger, aber decken würde ich ihn.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">Wieder der Pass von _MATE_, das sind _MATEASSISTS_ Vorlagen. Kapp den Nachschub, und der Rest verhungert.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">_MATE_ hat heute _MATEASSISTS_ Tore vorbereitet. Er sollte Geld dafür nehmen.</remark>
    <remark cond="_MATEASSISTS_ >= 2" priority="17" topic="provider">Schau, von wem der kam. _MATE_ hat jetzt _MATEASSISTS_ Vorlagen. _OPPONENT_ passt auf den Falschen auf.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">_TEAM_ gab man vor dem Drop _ODDS_ Prozent, und sie führen. Ich liebe kaputte Rechner.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">Ein Team mit anfangs _ODDS_ Prozent liegt vorn. Bei _OPPONENT_ gucken sie, als hätte ihnen einer die Stühle weggezogen.</remark>
    <remark cond="_LEAD_ >= 1 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="16" topic="upset">Die Quoten sahen _TEAM_ bei _ODDS_ Prozent. Hoffentlich hat irgendeine Oma auf sie gesetzt.</remark>
    <remark cond="_PLAYERSHOTS_ >= 4 and _PLAYERGOALS_ = 1" priority="15" topic="at-last">_PLAYER_ hat _PLAYERSHOTS_ Würfe gebraucht. Torjäger haben keine Scham und kein Gedächtnis. Das ist eine Gabe.</remark>
    <remark cond="_PLAYERSHOTS_ >= 4 and _PLAYERGOALS_ = 1" priority="15" topic="at-last">Wurf Nummer _PLAYERSHOTS_ für _PLAYER_, und der erste, der durchgeht. Erzählen wird er nur von diesem.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">Schon _UNANSWERED_ Tore ohne Antwort. Einer von _OPPONENT_ muss das Tempo rausnehmen, und zwar nicht auf die nette Art.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">Macht _UNANSWERED_ in Folge für _TEAM_. Wenn es so läuft, kommt der Drop, bevor du fertig geflucht hast.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">_OPPONENT_ hat _UNANSWERED_ am Stück kassiert. Die reden nicht mehr miteinander. So fängt es immer an.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">Die letzten _UNANSWERED_ Tore hat _TEAM_ gemacht. Ich stand mal in so einer Abwehr. Da hoffst du auf einen Stromausfall.</remark>
    <remark cond="_UNANSWERED_ >= 3 and _LEAD_ > 0" priority="14" topic="row">Jetzt _UNANSWERED_ Tore ohne Antwort, und _OPPONENT_ verteidigt wie Fremde im Aufzug.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">_QUIET_ Minuten kein Tor, und dann das. Den ganzen Tag gut verteidigt, einmal geblinzelt.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">Wir haben _QUIET_ Minuten auf ein Tor gewartet. Ich hatte die Ruhe genossen.</remark>
    <remark cond="_QUIET_ >= 25" priority="14" topic="quiet">Das erste Tor seit _QUIET_ Minuten. Irgendwem mussten ja die Beine schwer werden.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">_OPPONENT_ hatte gerade erst getroffen. Nie fängst du dir so leicht eins, wie wenn du noch grinst.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">Postwendend zurück. _OPPONENT_ war noch dabei, das letzte Tor zu bewundern.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">Treffen, ausruhen, kassieren. _OPPONENT_ hat gerade den ältesten Spielzug der Welt vorgeführt.</remark>
    <remark cond="_QUIET_ &lt;= 4 and _GOALS_ >= 2 and _UNANSWERED_ = 1 and _OPEN_ = 1" priority="14" topic="reply">Der Ring auf der anderen Seite ist noch warm. Ich habe früher jeden gebissen, der zu lange jubelte.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ ist _AGE_. Die Beine gehen, die Puste geht, aber der Arm bleibt.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ ist _AGE_ Jahre alt, und dieser Arm hat nichts verlernt.</remark>
    <remark cond="_AGE_ >= 33 and _PLAYERGOALS_ = 1" priority="13" topic="age">Ein Tor mit _AGE_. Gegen solche wie _PLAYER_ habe ich jahrelang gespielt. Die werden nie müde, weil sie sich nie beeilen.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">_PLAYER_ ist _AGE_. Er glaubt, es bleibt immer so leicht, und ich bringe es nicht übers Herz, ihn aufzuklären.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">Ein Treffer mit _AGE_. Gerade ist jeder Scout auf der Tribüne aufgewacht.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 20 and _PLAYERGOALS_ = 1" priority="13" topic="age">Erst _AGE_, dieser _PLAYER_. Ich habe eine Delle im Horn, die älter ist.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ &lt; 0" priority="12" topic="tie">Das Tor reist mit. Im Rückspiel wird _TEAM_ froh darüber sein.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 2" priority="12" topic="tie">_LEAD_ Tore Vorsprung im Gepäck fürs Rückspiel. Ich würde noch eins wollen. Ich wollte immer noch eins.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = -1 and _OPEN_ = 1" priority="12" topic="tie">Noch eins, und das Duell ist ausgeglichen. _OPPONENT_ kann auch rechnen, und das verdirbt ihnen die Würfe.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 3 and _OPEN_ = 0" priority="12" topic="tie">_LEAD_ Tore Vorsprung über beide Spiele. _TEAM_ darf schon mal nach dem nächsten Gegner fragen.</remark>
    <remark cond="_FINAL_ = 1" priority="12" topic="final">Ein Tor im Pokalfinale. Dafür kriegt _PLAYER_ Getränke spendiert, bis er älter ist als ich.</remark>
    <remark cond="_CORE_ = 1 and _SPECIES_ != 6" priority="12" topic="core">Den hat _PLAYER_ bei einer Schwerkraft geworfen, die Stühle faltet. Die Maschinen sind also verwundbar.</remark>
    <remark cond="_CORE_ = 1 and _SPECIES_ = 6 and _LEAD_ >= 2" priority="12" topic="core">_LEAD_ Tore Abstand, und bei dieser Schwerkraft ist jedes davon doppelt so schwer aufzuholen.</remark>
    <remark cond="_DERBY_ = 1 and _LEAD_ >= 1" priority="12" topic="derby-goal">Ein Derbytor. _PLAYER_ könnte den Rest der Saison danebenwerfen und müsste trotzdem nie sein Essen zahlen.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">Stand jetzt klettert _TEAM_ vom _WAS_ auf den _PLACE_ Platz.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">Dieses Ergebnis brächte _TEAM_ auf den _PLACE_ Platz. Heute früh war es der _WAS_ Platz.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">Wenn es so bleibt, steht _TEAM_ auf dem _PLACE_ Platz. Spieler sagen, sie schauen da nie hin. Ich hatte die Tabelle im Visier kleben.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 17" priority="10" topic="place">Stand jetzt vom _WAS_ auf den _PLACE_ Platz. Der Besitzer rechnet bestimmt schon.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Schon _SEASONGOALS_ Saisontore für _PLAYER_. Man sollte meinen, jemand hätte _OPPONENT_ gewarnt.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">_PLAYER_ hat _SEASONGOALS_ Saisontore. Ich kannte Guards, die vor so einem Gegner Fieber vorgetäuscht haben.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Nummer _SEASONGOALS_ in dieser Saison. _PLAYER_ geht in diesem Ring ein und aus.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Er hat _SEASONGOALS_ in dieser Saison. Jeder weiß, was _PLAYER_ vorhat, und er macht es trotzdem.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">_PLAYER_ steht jetzt bei _SEASONGOALS_ Saisontoren. Egal, was sie ihm zahlen, gleich will er mehr.</remark>
    <remark cond="_SEASONGOALS_ >= 12" priority="10" topic="tally">Macht _SEASONGOALS_ in dieser Saison. Ich mag Torjäger aus Prinzip nicht, aber _PLAYER_ macht es mir schwer.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Das sind _SEASONGOALS_ Saisontore für _PLAYER_. Ehrliche Arbeit.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">_PLAYER_ kommt auf _SEASONGOALS_ Saisontore und könnte jedes einzelne beschreiben. Frag ihn bloß nicht.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Saisontor Nummer _SEASONGOALS_ für _PLAYER_. Mehr, als ich in irgendeiner Saison geschafft habe.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">_PLAYER_ hat _SEASONGOALS_ Saisontore. Genug, dass _OPPONENT_ ihn auf dem Zettel haben müsste.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Schon _SEASONGOALS_ in dieser Saison. _PLAYER_ wird zur Plage, und ein höheres Lob gibt es bei mir nicht.</remark>
    <remark cond="_SEASONGOALS_ >= 3 and _SEASONGOALS_ &lt;= 11" priority="10" topic="tally">Damit steht _PLAYER_ bei _SEASONGOALS_ Saisontoren. Seine Familie hebt alle Aufnahmen auf.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">Das erste Saisontor von _PLAYER_ für dieses Team. Das erste ist das schwerste.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">Damit eröffnet _PLAYER_ sein Torkonto für diese Saison. Heute Nacht schläft er gut.</remark>
    <remark cond="_SEASONGOALS_ = 1" priority="10" topic="first">Sein erstes Saisontor für _TEAM_, und schau, _PLAYER_ weiß gar nicht, wohin mit sich.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">Zwei Tore aus _PLAYERSHOTS_ Würfen für _PLAYER_. Ich würde ihm jetzt jemand Großes danebenstellen.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">_PLAYER_ hat zwei und gibt heute keinen Ball mehr ab. Den Blick kenne ich.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">_PLAYER_ hatte _OPPONENT_ schon einmal gewarnt. Manchen muss man es zweimal sagen.</remark>
    <remark cond="_PLAYERGOALS_ = 2" priority="10" topic="second">Das zweite von _PLAYER_. Das erste darfst du sein Können nennen. Das zweite ist deine Schuld.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">Vier Verteidiger, und keiner geht zu _PLAYER_. Denen hätte ich was erzählt, und danach noch mehr.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">Keiner hat ihn angegriffen. Bei _OPPONENT_ haben alle gemeinsam falsch geraten, auch eine Art Teamarbeit.</remark>
    <remark cond="_CHALLENGED_ = 0 and _DISTANCE_ &lt;= 2" priority="10" topic="unmarked">Kein Block, kein Handschuh, nicht mal ein Schimpfwort. Leichter bekommt es _PLAYER_ nie wieder.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">_OPPONENT_ setzte auf _DEFENCE_, und das lässt dem Werfer Platz. Da gehört eine Mauer hin.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">_DEFENCE_ gegen einen Wurf ist eine Einladung, und _PLAYER_ ist gut erzogen.</remark>
    <remark cond="_MATCHUP_ = 1 and _WORST_ >= 1" priority="10" topic="call">Schuld ist die Ansage. _OPPONENT_ zeigte _DEFENCE_, und genau dagegen hilft ein Wurf.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">_OPPONENT_ setzte auf _DEFENCE_, die richtige Ansage, und _PLAYER_ trifft trotzdem. Solche tun weh.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">Trotz _DEFENCE_! Du machst alles, was der Trainer verlangt, und _PLAYER_ trifft doch.</remark>
    <remark cond="_MATCHUP_ = -1 and _LEAD_ >= 1 and _WORST_ = 0" priority="10" topic="call">Kein Vorwurf an die Bank. Mit _DEFENCE_ stoppt man Würfe. Nur nicht den von _PLAYER_.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">_STREAK_ Spielzüge vor dem Wurf, also hatte _OPPONENT_ _STREAK_ Gelegenheiten, ihn zu verhindern. Dieses Tor hat viele Väter.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">Dafür hat _TEAM_ _STREAK_ Spielzüge aneinandergereiht. Der Wurf war der leichte Teil.</remark>
    <remark cond="_STREAK_ >= 5" priority="10" topic="move">_STREAK_ Spielzüge hat der Aufbau gedauert. Ein gutes Tackling irgendwo unterwegs, und wir reden jetzt übers Mittagessen.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">Aus drei Schritten. Uns hat man beigebracht, sie von da werfen zu lassen. Uns hat man vieles beigebracht.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">Auf die Entfernung hat ein Guard Zeit, den Ball zu sehen, ihn zu bewundern und sich elend zu fühlen.</remark>
    <remark cond="_DISTANCE_ = 3" priority="10" topic="range">Weiter reicht kein Wurfarm. _PLAYER_ wird das jetzt wochenlang probieren, der Himmel stehe ihnen bei.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">Lass sie bis auf einen Schritt heran, und du fragst nur noch, welche Seite ihm lieber ist.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">Das Tor fiel schon vor dem Wurf. So nah hätte _PLAYER_ nie kommen dürfen.</remark>
    <remark cond="_DISTANCE_ &lt;= 1 and _STREAK_ >= 3 and _LEAD_ >= 2" priority="10" topic="range">Einen Schritt vor dem Ring. Zu meiner Zeit zahlte man die Standgebühr dort in Zähnen.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">_TEAM_ hat _SCORED_ Tore aus _SHOTS_ Würfen. Das ist kein Abschluss mehr, das ist Buchhaltung.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">_SCORED_ Tore bei _SHOTS_ Würfen. _OPPONENT_ bekommt jeden Fehler in Rechnung gestellt.</remark>
    <remark cond="_SCORED_ >= 3 and _SHOTS_ - _SCORED_ &lt;= 1" priority="10" topic="efficient">_TEAM_ hat mit _SCORED_ von _SHOTS_ Würfen getroffen. Das kann nicht so bleiben, muss es aber vielleicht auch nicht.</remark>
    <remark cond="_OPPSHOTS_ - _SHOTS_ >= 3 and _LEAD_ >= 0" priority="10" topic="against">_TEAM_ liegt bei den Würfen _SHOTS_ zu _OPPSHOTS_ hinten, und schau dir den Stand an. Fürs Bemühen gibt es keine Punkte.</remark>
    <remark cond="_OPPSHOTS_ - _SHOTS_ >= 3 and _LEAD_ >= 0" priority="10" topic="against">_OPPONENT_ hat _OPPSHOTS_ zu _SHOTS_ Würfe und führt trotzdem nicht. Grausames Spiel. Es fehlt mir.</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">_GOALS_ Tore in einem Spiel. Das Publikum liebt es. Ich als Guard möchte mich kurz hinlegen.</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">Ein Spiel mit _GOALS_ Toren! Bringt denn keiner mehr Blocken bei?</remark>
    <remark cond="_GOALS_ = 8 and _CONCEDED_ >= 3" priority="10" topic="feast">Wir sind bei _GOALS_ Toren. Die Guards beider Seiten sollten Eintritt nachzahlen.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">Es waren _WORST_ Tore, jetzt ist es eins. Ab hier schielt der Führende zur Uhr.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">_TEAM_ hat von _WORST_ Toren auf eins verkürzt. Ein schmelzender Vorsprung fühlt sich schlimmer an als gar keiner.</remark>
    <remark cond="_LEAD_ = -1 and _WORST_ >= 2 and _OPEN_ = 1" priority="10" topic="chase">Von _WORST_ Toren Rückstand auf eins. Wäre ich _OPPONENT_, würde ich jetzt ganz schnell ganz einfach spielen.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">Immer noch _LEAD_ Tore hinten. Aber _PLAYER_ hat weitergemacht, und so etwas merken sich Trainer.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">_TEAM_ fehlen immer noch _LEAD_ Tore. Das wärmt das Shuttle nach Hause nicht, aber man hat was zu reden.</remark>
    <remark cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="10" topic="pride">_OPPONENT_ liegt noch _LEAD_ Tore vorn, und die Guards toben. Völlig zu Recht.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">Hör dir das Stadion _GROUND_ jetzt an. Wenn die Gäste führen, gibt das die süßeste Stille überhaupt.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">_TEAM_ ist bis nach _WORLD_ gereist, um unhöflich zu sein, und es läuft gut.</remark>
    <remark cond="_HOMEADV_ = -1 and _LEAD_ >= 1 and _CROWD_ >= 80" priority="10" topic="silence">So viele Zuschauer, und man hört den Ring abkühlen. _TEAM_ führt im Stadion _GROUND_.</remark>
    <remark cond="_RUN_ &lt;= -3 and _LEAD_ >= 1" priority="10" topic="hope">_TEAM_ hat die letzten _RUN_ Spiele verloren und führt jetzt. Sie halten die Führung wie ein fremdes Baby.</remark>
    <remark cond="_RUN_ &lt;= -3 and _LEAD_ >= 1" priority="10" topic="hope">In Führung, nach _RUN_ Niederlagen in Folge. Vielleicht muss man _TEAM_ erklären, wie es jetzt weitergeht.</remark>
    <remark cond="_LASTLEAD_ &lt;= -2 and _LEAD_ >= 1 and _LEG_ != 2" priority="10" topic="meeting">Die letzte Begegnung ging _LASTSCORE_ gegen _TEAM_ aus. Davon steckte etwas in diesem Wurf.</remark>
    <remark cond="_LASTLEAD_ &lt;= -2 and _LEAD_ >= 1 and _LEG_ != 2" priority="10" topic="meeting">Zuletzt hieß es _LASTSCORE_ für _OPPONENT_. Das hier hat sich _TEAM_ aufgespart.</remark>
    <remark cond="_SPECIES_ = 2 and _PLAYERGOALS_ = 1" priority="10" topic="species">Ein Oruun trifft! Daheim schlagen sie für _PLAYER_ die Hörner zusammen, bis das Dach einstürzt.</remark>
    <remark cond="_SPECIES_ = 3 and _PLAYERGOALS_ = 1" priority="10" topic="species">Einer von deinen, Ilo. Ein Sylphid sieht aus, als bräche er gleich durch, und dann wirft _PLAYER_ so ein Ding.</remark>
    <remark cond="_SPECIES_ = 4 and _PLAYERGOALS_ = 1" priority="10" topic="species">Einen Kithrax kannst du nicht lesen. Keine Augenbrauen. _PLAYER_ hat nichts verraten, bis der Ball weg war.</remark>
    <remark cond="_SPECIES_ = 5 and _PLAYERGOALS_ = 1" priority="10" topic="species">Siehst du, wie _PLAYER_ die Flossen aufstellt? Das ist ein glücklicher Nerevi. Habe ich viel zu oft gesehen.</remark>
    <remark cond="_SPECIES_ = 6 and _PLAYERGOALS_ = 1 and _CORE_ = 0" priority="10" topic="species">Es heißt, Ferrow fühlen nichts. Schau dir _PLAYER_ an und sag mir, das sei nicht selbstgefällig.</remark>
    <remark cond="_SPECIES_ = 1 and _PLAYERGOALS_ = 1" priority="10" topic="species">So ein Terran: klein, weich, und wirft mit Sachen, seit er aufrecht geht. _PLAYER_ zeigt, warum sich das durchgesetzt hat.</remark>
  </event>

  <event name="tackle" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ nimmt _PLAYER_ den Ball ab, und das könnte es für _TEAM_ gewesen sein.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">Was für ein Moment für ein Tackling! _RIVAL_ stoppt _PLAYER_.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_PLAYER_ ist gestoppt, und _RIVAL_ hütet den Ball wie einen Schatz.</line>
    <line cond="_BREAK_ = 1" priority="4">Der Konter verpufft, _RIVAL_ holt _PLAYER_ ein.</line>
    <line cond="_BREAK_ = 1" priority="4">_RIVAL_ eilt zurück und beendet den Konter von _PLAYER_!</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ hatte den Konter, und _RIVAL_ nimmt ihm den Ball ab.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">Ein rettendes Tackling! _RIVAL_ stoppt _PLAYER_ kurz vor dem Ring.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_PLAYER_ wollte noch einen Schritt, und _RIVAL_ gönnt ihn ihm nicht.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">Gerade noch! _RIVAL_ entreißt _PLAYER_ dicht vor dem Ring den Ball.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Gefahr! _PLAYER_ wird vor dem eigenen Ring von _RIVAL_ [bestohlen|abgeräumt].</line>
    <line cond="_DISTANCE_ >= 8" priority="3">_PLAYER_ wird hinten erwischt, und _RIVAL_ ist schon in Wurfweite!</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Doch nicht da, _PLAYER_! _RIVAL_ nimmt ihm den Ball ab.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAY_ gegen _DEFENCE_: _PLAYER_ läuft genau hinein, und _RIVAL_ hat den Ball.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ schluckt _PLAY_, Pech für _PLAYER_. Ball bei _RIVAL_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ sagt _DEFENCE_ an und liegt richtig. _RIVAL_ stoppt _PLAYER_.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">_PLAYER_ hat nichts mehr im Tank, und _RIVAL_ nimmt ihm den Ball weg.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Müde Skates bei _PLAYER_, und schon ist _RIVAL_ da.</line>
    <line cond="_ENERGY_ &lt; 22" priority="2">Das Rig von _PLAYER_ ist fast leer, und _RIVAL_ weiß das.</line>
    <line play="breakaway" priority="2">_PLAYER_ will ausbrechen, aber _RIVAL_ [holt ihn ein|schneidet ihm den Weg ab].</line>
    <line play="breakaway" priority="2">_RIVAL_ hält Schritt für Schritt mit _PLAYER_ mit und holt sich den Ball!</line>
    <line play="breakaway" priority="2">_PLAYER_ zieht an, und _RIVAL_ ist genauso schnell.</line>
    <line play="breakaway" priority="2">Kein Entkommen für _PLAYER_! _RIVAL_ fängt ihn ein.</line>
    <line play="breakaway" priority="2">Der Ausbruch von _PLAYER_ kommt nicht von der Startrampe. _RIVAL_ hat den Ball.</line>
    <line play="breakaway" priority="2">_PLAYER_ setzt auf sein Tempo, und _RIVAL_ kassiert.</line>
    <line play="breakaway" priority="2">_RIVAL_ fängt den Sprint von _PLAYER_ ab.</line>
    <line play="breakaway" priority="2">_PLAYER_ sieht freie Bahn, und dann sieht er _RIVAL_.</line>
    <line play="breakaway" priority="2">Das Rennen geht an _RIVAL_, und der Ball von _PLAYER_ auch.</line>
    <line play="drive" priority="2">_PLAYER_ rennt gegen _RIVAL_ an, und _RIVAL_ weicht keinen Millimeter.</line>
    <line play="drive" priority="2">_PLAYER_ zerschellt an _RIVAL_ und verliert den Ball.</line>
    <line play="drive" priority="2">_RIVAL_ steckt den ganzen Drive von _PLAYER_ ein, und den Ball gleich mit.</line>
    <line play="drive" priority="2">Schulter an Schulter, und _RIVAL_ ist stärker als _PLAYER_.</line>
    <line play="drive" priority="2">_PLAYER_ will durch _RIVAL_ hindurch. Durch _RIVAL_ geht keiner hindurch.</line>
    <line play="drive" priority="2">_RIVAL_ stemmt sich dagegen, und der Drive von _PLAYER_ ist jäh zu Ende.</line>
    <line play="sweep" priority="2">_PLAYER_ schwenkt aus, und _RIVAL_ schwenkt mit. Ballverlust.</line>
    <line play="sweep" priority="2">_RIVAL_ kürzt beim Bogenlauf von _PLAYER_ einfach ab.</line>
    <line play="sweep" priority="2">Die Kurve von _PLAYER_ endet in den Armen von _RIVAL_.</line>
    <line play="sweep" priority="2">_PLAYER_ zieht seinen Bogen, und an dessen Ende wartet _RIVAL_.</line>
    <line play="sweep" priority="2">_PLAYER_ will außen herum, und _RIVAL_ angelt ihm den Ball weg.</line>
    <line play="sweep" priority="2">Zu weit, zu langsam, und _RIVAL_ fängt den Bogenlauf von _PLAYER_ ab.</line>
    <line play="convoy" priority="2">_RIVAL_ sprengt den Konvoi und erwischt _PLAYER_!</line>
    <line play="convoy" priority="2">Die Eskorte reißt auf, und _RIVAL_ ist bei _PLAYER_.</line>
    <line play="convoy" priority="2">Zwei Blocker, und keiner hält _RIVAL_ auf. _PLAYER_ verliert den Ball.</line>
    <line play="convoy" priority="2">_RIVAL_ entert den Konvoi und nimmt _PLAYER_ die Fracht ab!</line>
    <line play="convoy" priority="2">_RIVAL_ schlüpft an den Blockern vorbei und bestiehlt _PLAYER_.</line>
    <line play="convoy" priority="2">Der Konvoi stockt, und _RIVAL_ luchst _PLAYER_ den Ball ab.</line>
    <line>_PLAYER_ läuft genau in _RIVAL_ hinein. [Ballverlust|Der Ball ist weg].</line>
    <line>_RIVAL_ [setzt|dosiert] das Tackling gegen _PLAYER_ perfekt.</line>
    <line>Die Funken fliegen: _RIVAL_ [entreißt|raubt] _PLAYER_ den Ball.</line>
    <line>_RIVAL_ packt _PLAYER_, und _OPPONENT_ hat den Ball.</line>
    <line>_RIVAL_ schlägt _PLAYER_ die Tür vor der Nase zu.</line>
    <line>Eben hatte ihn _PLAYER_, jetzt hat ihn _RIVAL_.</line>
    <line>Ein sauberes, hartes Tackling von _RIVAL_ gegen _PLAYER_.</line>
    <line>_RIVAL_ hebelt _PLAYER_ den Ball aus dem Handschuh.</line>
    <line>_PLAYER_ hält den Ball zu lange, und _RIVAL_ schlägt zu.</line>
    <line>Bis hierher und nicht weiter für _PLAYER_. Ball bei _RIVAL_.</line>
    <line>_RIVAL_ bringt einen Handschuh dazwischen, und _PLAYER_ steht mit leeren Händen da.</line>
    <line>Endstation für _PLAYER_, sagt _RIVAL_.</line>
    <line>_RIVAL_ holt den Ball von _PLAYER_ für _OPPONENT_.</line>
    <line>_PLAYER_ wird von _RIVAL_ eiskalt gestoppt.</line>
    <line>Die Rigs krachen, und _RIVAL_ kommt mit dem Ball von _PLAYER_ heraus.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">Schon _RIVALSTOPS_ Stopps für _RIVAL_. Er macht das Spiel seines Lebens, und ich amüsiere mich prächtig.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">_RIVAL_ hat jetzt _RIVALSTOPS_ Stopps. Benennt eine Tribüne nach ihm.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_RIVAL_ hat _DUELSLOST_ von _DUELSLOST_ Zweikämpfen gegen _PLAYER_ gewonnen. Er hat ihn in der Tasche und verlangt bald Miete.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_PLAYER_ ist _DUELSLOST_-mal auf _RIVAL_ getroffen und hat nie gewonnen. Es gibt noch andere Bahnen, Junge.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_DUELSLOST_ Zweikämpfe für _RIVAL_, keiner für _PLAYER_. Bist du erst im Kopf des Gegners, kannst du da die Füße hochlegen.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">_PLAYER_ hatte _DUELSWON_ Zweikämpfe gegen _RIVAL_ gewonnen. Ein guter Verteidiger verliert ein paar, während er dich studiert.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">_RIVAL_ holt sich einen zurück, nach _DUELSWON_ verlorenen gegen _PLAYER_. Darauf hat er gewartet.</remark>
    <remark cond="_DUELSWON_ >= 2 and _DUELSLOST_ = 1" priority="8" topic="duel">In diesem Zweikampf stand es _DUELSWON_ zu null für _PLAYER_. Der Krug geht so lange zum Brunnen, bis er bricht.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">Stopp Nummer _RIVALSTOPS_ für _RIVAL_. Dafür kauft keiner das Trikot, und das ist ein Fehler.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ hat _RIVALSTOPS_ Stopps. Tief, frontal, ohne Theater. Ich könnte den ganzen Tag zusehen.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">Schon _RIVALSTOPS_-mal hat _RIVAL_ einen Angriff beendet. _TEAM_ könnte es mal da versuchen, wo er nicht ist.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_" priority="7" topic="failing">Der Spielzug _PLAY_ hat _TEAM_ schon _PLAYLOST_ Bälle gekostet. Das Buch hat noch andere Seiten.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_" priority="7" topic="failing">Schon _PLAYLOST_ Fehlschläge mit dem Spielzug _PLAY_. _OPPONENT_ riecht den Braten.</remark>
    <remark cond="_PLAYLOST_ >= 2 and _PLAYLOST_ > _PLAYWON_ and _PLAYWON_ >= 1" priority="7" topic="failing">Bei _TEAM_ ging der Spielzug _PLAY_ _PLAYLOST_-mal schief und nur _PLAYWON_-mal gut. Ich war langsam, aber zählen konnte ich.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ hat _PLAYERLOST_-mal den Ball verloren. Er ist der beste Passgeber, den _OPPONENT_ hat.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">Schon _PLAYERLOST_-mal hat _PLAYER_ ihn hergegeben. An manchen Tagen mag dich der Ball einfach nicht.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">Ballverlust Nummer _PLAYERLOST_ für _PLAYER_. Ich würde ihn eine Weile nicht anspielen, in aller Freundschaft.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">Da kommt _PLAYER_ in _CHANCE_ Prozent der Fälle durch. Den hat _RIVAL_ glatt gestohlen.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">Der Lauf hatte eine Chance von _CHANCE_ Prozent. Wegen solcher Tacklings habe ich mit dem Sport angefangen.</remark>
    <remark cond="_CHANCE_ >= 80" priority="5" topic="long-odds">Den durfte _RIVAL_ gar nicht gewinnen: _CHANCE_ Prozent für den Läufer. Herrlich.</remark>
  </event>

  <event name="pass_blocked" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ fängt den Pass von _PLAYER_ ab, und bei _TEAM_ fassen sich alle an den Kopf.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">So kurz vor Schluss, und _PLAYER_ schenkt _RIVAL_ den Ball!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _MT_ >= 1 and _LEAD_ = -1 and _LEG_ != 1" priority="6">_RIVAL_ nimmt _PLAYER_ den Pass weg und _OPPONENT_ eine Riesenlast ab.</line>
    <line cond="_BREAK_ = 1" priority="4">_PLAYER_ überhastet den Konter, und _RIVAL_ fängt ab.</line>
    <line cond="_BREAK_ = 1" priority="4">_RIVAL_ eilt zurück und fängt den Pass von _PLAYER_ ab. Konter vorbei.</line>
    <line cond="_BREAK_ = 1" priority="4">Wie gewonnen, so zerronnen: _PLAYER_ wirft beim Konter zu _RIVAL_.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Ein Ballverlust an übelster Stelle! _RIVAL_ fängt den Pass von _PLAYER_ ab.</line>
    <line cond="_DISTANCE_ >= 8" priority="3">_PLAYER_ wirft zu _RIVAL_, direkt am eigenen Ring!</line>
    <line cond="_DISTANCE_ >= 8" priority="3">Alarm bei _TEAM_! _RIVAL_ klaut den Pass von _PLAYER_ tief in deren Hälfte.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_MATE_ wäre durch gewesen, aber _RIVAL_ [fängt ab|ist zur Stelle].</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">Ein Pass zu viel von _PLAYER_, und _RIVAL_ greift zu.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="3">_RIVAL_ bereinigt das, während _MATE_ am Ring wartet.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_DEFENCE_ ist wie gemacht gegen _PLAY_. _RIVAL_ nimmt _PLAYER_ den Ball ab.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_OPPONENT_ hat mit _DEFENCE_ nur darauf gewartet, und _RIVAL_ fängt ab.</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ versucht es mit _PLAY_ gegen _DEFENCE_, und _RIVAL_ sagt danke.</line>
    <line play="lob" priority="2">Der Lob von _PLAYER_ hängt zu lange in der Luft, und _RIVAL_ stellt sich darunter.</line>
    <line play="lob" priority="2">_RIVAL_ springt und holt den Lob von _PLAYER_ herunter!</line>
    <line play="lob" priority="2">Nicht hoch genug von _PLAYER_. _RIVAL_ hat ihn.</line>
    <line play="lob" priority="2">_PLAYER_ will über _RIVAL_ hinweg, und _RIVAL_ steigt höher.</line>
    <line play="lob" priority="2">_RIVAL_ pflückt den Lob von _PLAYER_ aus der Luft.</line>
    <line play="lob" priority="2">_MATE_ wartet auf einen Lob, der nie ankommt. _RIVAL_ hat ihn.</line>
    <line play="lob" priority="2">_RIVAL_ steigt hoch, und der Lob von _PLAYER_ klebt in seinem Handschuh!</line>
    <line play="lob" priority="2">_PLAYER_ lässt ihn segeln, und _RIVAL_ hat alle Zeit der Welt.</line>
    <line play="lob" priority="2">Was für ein Satz von _RIVAL_! Der Lob von _PLAYER_ gehört ihm.</line>
    <line play="lob" priority="2">Der Lob von _PLAYER_ ist ein Geschenk, und _RIVAL_ packt es aus.</line>
    <line play="lob" priority="2">_RIVAL_ schraubt sich hoch und fängt den Ball vor _MATE_ ab.</line>
    <line play="lob" priority="2">Ein Fingerbreit mehr, und der Lob von _PLAYER_ wäre drüber. _RIVAL_ hat ihn.</line>
    <line play="comet" priority="2">_PLAYER_ wagt den Kometen, und der geht bei _RIVAL_ nieder.</line>
    <line play="comet" priority="2">Ein schöner Schweif am Kometen von _PLAYER_, aber _RIVAL_ pflückt ihn aus der Luft.</line>
    <line play="comet" priority="2">_RIVAL_ verfolgt den Kometen von _PLAYER_ bis in den eigenen Handschuh.</line>
    <line play="comet" priority="2">Diesen Kometen sahen alle kommen, _RIVAL_ zuerst.</line>
    <line play="comet" priority="2">_PLAYER_ zielt auf die Sterne und trifft _RIVAL_.</line>
    <line play="comet" priority="2">Der Komet von _PLAYER_ verglüht. _RIVAL_ sammelt ihn ein.</line>
    <line play="comet" priority="2">So hoch hinaus von _PLAYER_, und dann gehört der Ball _RIVAL_.</line>
    <line play="comet" priority="2">_MATE_ kommt nicht an den Kometen von _PLAYER_ heran. _RIVAL_ schon.</line>
    <line play="comet" priority="2">_RIVAL_ holt den Kometen von _PLAYER_ für _OPPONENT_ vom Himmel.</line>
    <line play="cross" priority="2">_RIVAL_ stellt sich in den Querpass von _PLAYER_.</line>
    <line play="cross" priority="2">Der Querpass von _PLAYER_ trifft auf halbem Weg auf _RIVAL_.</line>
    <line play="cross" priority="2">_PLAYER_ will verlagern, und _RIVAL_ hat es geahnt.</line>
    <line play="cross" priority="2">Quer übers Feld von _PLAYER_, und genau zu _RIVAL_.</line>
    <line play="cross" priority="2">_RIVAL_ fährt den Arm aus, und der Querpass erreicht _MATE_ nie.</line>
    <line play="cross" priority="2">_RIVAL_ lauert dem Querpass von _PLAYER_ zwischen den Bahnen auf.</line>
    <line play="threader" priority="2">_PLAYER_ sucht die Lücke, und _RIVAL_ macht sie zu.</line>
    <line play="threader" priority="2">_RIVAL_ ist beim Steckpass von _PLAYER_ rechtzeitig unten.</line>
    <line play="threader" priority="2">Diesmal hat die Nadel kein Öhr. _RIVAL_ stoppt den Pass von _PLAYER_.</line>
    <line play="threader" priority="2">_PLAYER_ spielt flach, und _RIVAL_ liest den Ball vom Boden auf.</line>
    <line play="threader" priority="2">Zu fein gedacht von _PLAYER_. _RIVAL_ stoppt den Steckpass.</line>
    <line play="threader" priority="2">_RIVAL_ legt den Handschuh drauf, ehe der Ball zu _MATE_ durchrutscht.</line>
    <line play="flick" priority="2">Der Flick von _PLAYER_ ist schnell, und _RIVAL_ ist schneller.</line>
    <line play="flick" priority="2">_RIVAL_ schnappt den Flick von _PLAYER_ aus der Luft.</line>
    <line play="flick" priority="2">Ein lascher Flick von _PLAYER_, und _RIVAL_ hat ihn.</line>
    <line play="flick" priority="2">_RIVAL_ liest das Handgelenk von _PLAYER_ und holt sich den Flick.</line>
    <line play="flick" priority="2">_PLAYER_ schnippt zu _MATE_, und _RIVAL_ spritzt dazwischen.</line>
    <line play="flick" priority="2">Nur ein kurzer Ball von _PLAYER_, aber _RIVAL_ kommt dazwischen.</line>
    <line play="give-and-go" priority="2">_PLAYER_ gibt ab, _MATE_ startet, und den Ball hat _RIVAL_.</line>
    <line play="give-and-go" priority="2">_RIVAL_ unterbindet den Doppelpass.</line>
    <line play="give-and-go" priority="2">_PLAYER_ und _MATE_ wollen kombinieren, und _RIVAL_ funkt dazwischen.</line>
    <line>_RIVAL_ [liest|erobert|stibitzt] den Pass von _PLAYER_.</line>
    <line>_PLAYER_ sucht _MATE_ und findet _RIVAL_.</line>
    <line>_RIVAL_ schiebt sich vor _MATE_ und [greift zu|klaut den Ball].</line>
    <line>_RIVAL_ bringt den Handschuh dran und sichert den Ball für _OPPONENT_.</line>
    <line>[Schlampig|Leichtsinnig] von _PLAYER_, und _RIVAL_ schlägt zu.</line>
    <line>Der Pass von _PLAYER_ ist an _MATE_ adressiert, aber _RIVAL_ nimmt das Paket an.</line>
    <line>Geklaut! _RIVAL_ schnappt sich den Pass von _PLAYER_.</line>
    <line>_RIVAL_ hat diesen Pass früher gesehen als _PLAYER_.</line>
    <line>_MATE_ wartet immer noch. _RIVAL_ hat den Ball.</line>
    <line>Abgefangen von _RIVAL_, und _PLAYER_ weiß selbst, dass das schwach war.</line>
    <line>_PLAYER_ wirft, und es fängt das falsche Trikot: _RIVAL_.</line>
    <line>_RIVAL_ macht aus dem Pass von _PLAYER_ Ballbesitz für _OPPONENT_.</line>
    <line>Der kommt nie bei _MATE_ an. Gut gemacht, _RIVAL_.</line>
    <line>_PLAYER_ kündigt den Pass per Funk an, und _RIVAL_ hört mit.</line>
    <line>Abgefangen! _RIVAL_ hat _PLAYER_ aufgelauert.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">Das macht _RIVALSTOPS_ Stopps für _RIVAL_. Ich hatte einen einzigen solchen Tag und zehre seit dreißig Jahren davon.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">Wieder _RIVAL_, das sind _RIVALSTOPS_ Stopps. Wenn heute ein Torjäger ausgezeichnet wird, gehe ich.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">_RIVAL_ hat _PLAYER_ jetzt _DUELSLOST_ Zweikämpfe abgenommen. Er liest ihn wie ein Schild am Raumdock.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">Wieder _RIVAL_, schon _DUELSLOST_ gewonnene Zweikämpfe gegen _PLAYER_. Die sollten sich ein Shuttle nach Hause teilen.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSWON_ = 0" priority="9" topic="duel">Das macht _DUELSLOST_ Zweikämpfe für _RIVAL_ gegen _PLAYER_. Ihm ist beim Ausholen etwas aufgefallen.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ steht bei _RIVALSTOPS_ Stopps. Bei den Guten sieht es nach Glück aus, weil sie schon da sind.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">Schon _RIVALSTOPS_ Stopps von _RIVAL_. Er ist nicht schnell. Er fährt nur früher los.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="7" topic="stopper">_RIVAL_ hat heute _RIVALSTOPS_ Angriffe beendet. Zeigt das den Jungen, nicht die Tore.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_" priority="7" topic="failing">Schon _PLAYLOST_-mal ging der Spielzug _PLAY_ bei _TEAM_ schief. Irgendwann ist das kein Pech mehr.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_" priority="7" topic="failing">_OPPONENT_ hat den Spielzug _PLAY_ schon _PLAYLOST_-mal verspeist, und _TEAM_ serviert ihn weiter.</remark>
    <remark cond="_PLAYLOST_ >= 3 and _PLAYLOST_ >= _PLAYWON_ and _PLAYWON_ >= 1" priority="7" topic="failing">_PLAY_: _PLAYWON_-mal geglückt, _PLAYLOST_-mal verloren. Auf der Bank von _TEAM_ ist jemand zu stolz.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ hat den Ball _PLAYERLOST_-mal verschenkt. Fragt ihn mal, welches Trikot er zu tragen glaubt.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">Schon _PLAYERLOST_ Ballverluste von _PLAYER_. Er spielt den Pass, den er will, nicht den, der geht.</remark>
    <remark cond="_PLAYERLOST_ >= 3" priority="6" topic="careless">_PLAYER_ steht bei _PLAYERLOST_ Ballverlusten. Mein alter Trainer hätte ihn auf einen anderen Planeten gebeamt.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">_PLAYER_ hat früher für _OPPONENT_ gespielt. Die anzuspielen gewöhnt man sich schwer ab.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">Bei _OPPONENT_ kennen sie _PLAYER_. Den Pass haben sie jeden Tag im Training gesehen.</remark>
    <remark cond="_FORMER_ = 1" priority="5" topic="former">Das ist das Dumme gegen den alten Verein. Die kennen die Tricks von _PLAYER_ eben auch.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">Es ist das erste Spiel von _PLAYER_ für dieses Team. Er weiß noch nicht, wohin _MATE_ den Ball haben will.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">Seid gnädig, es ist das Debüt von _PLAYER_. Er kennt kaum ihre Namen.</remark>
    <remark cond="_DEBUT_ = 1" priority="4" topic="debut">So ist ein Debüt. _PLAYER_ hat dahin geworfen, wo seine alten Mitspieler gestanden hätten.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">Zum zweiten Mal verliert _TEAM_ mit dem Spielzug _PLAY_ den Ball. Auf der anderen Bank hat einer seine Hausaufgaben gemacht.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">Zweimal ist der Spielzug _PLAY_ jetzt gescheitert. Man darf sich die Abwehr vor dem Werfen ruhig ansehen.</remark>
    <remark cond="_MATCHUP_ = -1 and _PLAYLOST_ = 2" priority="3" topic="call">Zum zweiten Mal _PLAY_, und weg ist er. Wenn sie dir _DEFENCE_ zeigen, wirf irgendwas anderes.</remark>
  </event>

  <event name="shot_blocked" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">Das war die Chance! _RIVAL_ stoppt _PLAYER_ kurz vor Schluss.</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_, ganz spät… und _RIVAL_ blockt!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_RIVAL_ wirft sich _PLAYER_ in den Wurf! Und das in diesem Moment!</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">_RIVAL_ blockt _PLAYER_. _OPPONENT_ verschenkt nichts, selbst jetzt nicht.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">Bei _TEAM_ klappt gar nichts: _RIVAL_ stoppt _PLAYER_.</line>
    <line cond="_LEAD_ &lt;= -3 and _OPEN_ = 0" priority="4">_PLAYER_ will verkürzen, und _RIVAL_ hat etwas dagegen.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ wirft aus zu großer Entfernung, kein Problem für _RIVAL_.</line>
    <line cond="_DISTANCE_ = 3" priority="3">Ein Distanzwurf von _PLAYER_, und _RIVAL_ sieht ihn lange kommen.</line>
    <line cond="_DISTANCE_ = 3" priority="3">Gewagt von _PLAYER_. _RIVAL_ steht im Weg.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Aus nächster Nähe, und irgendwie stoppt _RIVAL_ den Wurf von _PLAYER_!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ steht direkt am Ring… und _RIVAL_ blockt!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Wie hat _RIVAL_ den abgewehrt? _PLAYER_ war nur einen Schritt entfernt!</line>
    <line cond="_MATCHUP_ = -1" priority="2">_PLAYER_ wirft trotz _DEFENCE_, und der Ball prallt von _RIVAL_ ab.</line>
    <line cond="_MATCHUP_ = -1" priority="2">Die Abwehr hält mit _DEFENCE_ stand, und _RIVAL_ blockt den Wurf von _PLAYER_.</line>
    <line cond="_MATCHUP_ = -1" priority="2">Gegen _DEFENCE_ kein Durchkommen für _PLAYER_. _RIVAL_ blockt.</line>
    <line cond="_LANE_ != 0" priority="2">_PLAYER_ versucht es von außen, und _RIVAL_ macht den Winkel zu.</line>
    <line cond="_LANE_ != 0" priority="2">Von draußen an der Bande trifft _PLAYER_ nur _RIVAL_.</line>
    <line cond="_LANE_ != 0" priority="2">Der Winkel ist spitz, und _RIVAL_ füllt ihn aus. Kein Tor für _PLAYER_.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">_PLAYER_ will noch eins, und _RIVAL_ sagt Nein.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">Diesmal nicht, _PLAYER_! _RIVAL_ blockt.</line>
    <line cond="_PLAYERGOALS_ >= 1" priority="2">_PLAYER_ hat schon getroffen, aber diesen stoppt _RIVAL_.</line>
    <line>_PLAYER_ wirft… [geblockt|abgewehrt] von _RIVAL_!</line>
    <line>_RIVAL_ [springt|hechtet|streckt sich] und rettet gegen _PLAYER_!</line>
    <line>_PLAYER_ zieht ab, und _RIVAL_ bekommt ihn voll [auf die Brust|aufs Visier].</line>
    <line>Ein [gewaltiger|feiner] Block von _RIVAL_ gegen _PLAYER_.</line>
    <line>_PLAYER_ wirft, und das Rig von _RIVAL_ dröhnt wie eine Glocke!</line>
    <line>_RIVAL_ bringt den Unterarm an den Wurf von _PLAYER_!</line>
    <line>Der sah schon drin aus, bis _RIVAL_ kam.</line>
    <line>_PLAYER_ holt aus, und _RIVAL_ erstickt den Wurf im Keim.</line>
    <line>Funken an der Schulter von _RIVAL_! _PLAYER_ scheitert.</line>
    <line>_RIVAL_ stellt sich zwischen _PLAYER_ und den Ring.</line>
    <line>_PLAYER_ zielt auf den Ring und trifft _RIVAL_.</line>
    <line>Geblockt! _RIVAL_ hat den Arm von _PLAYER_ gelesen.</line>
    <line>_RIVAL_ macht sich breit, und _PLAYER_ bringt den Ball nicht vorbei.</line>
    <line>_PLAYER_ legt alles hinein, und _RIVAL_ hält stand.</line>
    <line>Der Ring bleibt dunkel. _RIVAL_ hat _PLAYER_ gestoppt.</line>
    <line>Ein Geschoss von _PLAYER_, und _RIVAL_ steckt es ein!</line>
    <line>_PLAYER_ sieht den Ring, und dann nur noch _RIVAL_.</line>
    <line>Mutig von _RIVAL_, mitten in die Wurfbahn von _PLAYER_!</line>
    <line>_RIVAL_ faustet den Wurf von _PLAYER_ weg.</line>
    <line>_PLAYER_ feuert, und _RIVAL_ ist auf dem Posten.</line>
    <line>Die Fans springen auf… aber _RIVAL_ hat _PLAYER_ geblockt.</line>

    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">_RIVAL_ hat _RIVALSTOPS_ Stopps. Morgen ist er ein einziger blauer Fleck und auf jede Stelle stolz.</remark>
    <remark cond="_RIVALSTOPS_ >= 5" priority="12" topic="stopper">Schon _RIVALSTOPS_ Stopps für _RIVAL_. Mit diesem Spiel wird er seine Enkel langweilen.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">_RIVAL_ hat _DUELSLOST_ Zweikämpfe gegen _PLAYER_ gewonnen. Inzwischen zielt _PLAYER_ auf ihn, ohne es zu wollen.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">_PLAYER_ gegen _RIVAL_, und schon _DUELSLOST_ Zweikämpfe für _RIVAL_. Hinter einem, der dich durchschaut, sieht der Ring sehr klein aus.</remark>
    <remark cond="_DUELSLOST_ >= 2 and _DUELSLOST_ > _DUELSWON_" priority="9" topic="duel">Schon _DUELSLOST_ Zweikämpfe hat _PLAYER_ gegen _RIVAL_ verloren. Ich würde es ihm auch unter die Nase reiben.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">_PLAYER_ ist seit _DROUGHT_ Spielen ohne Tor, und er hat geworfen wie einer, der das weiß.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">Seit _DROUGHT_ Spielen kein Tor für _PLAYER_. Dann ist jeder Verteidiger so breit wie drei.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">_PLAYER_ wartet weiter: _DROUGHT_ Spiele, und bisher auch dieses.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYERSHOTS_ Würfe von _PLAYER_, und nichts. Seine Mitspieler winken ihm schon zu.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYER_ steht bei null von _PLAYERSHOTS_. Ich bewundere das Selbstvertrauen. Anspielen würde ich es nicht.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">Schon _PLAYERSHOTS_ Versuche ohne Tor für _PLAYER_. Immerhin hält er die Abwehr warm.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">Den macht _PLAYER_ in _CHANCE_ Prozent der Fälle. Der Block ist ein Tor wert und wird auf keiner Anzeigetafel stehen.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">Eine Chance von _CHANCE_ Prozent, und _RIVAL_ nimmt sie ihm weg. Schöneres siehst du heute nicht mehr.</remark>
    <remark cond="_CHANCE_ >= 65" priority="7" topic="should">Das war zu _CHANCE_ Prozent ein Tor. Man sollte _RIVAL_ durch die Arena tragen.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">Der Wurf war _CHANCE_ Prozent wert. So kann man den Ball auch zurückgeben, mit Schleife drum.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">Nur _CHANCE_ Prozent von dort. _PLAYER_ hatte Mitspieler, ich habe drei gezählt.</remark>
    <remark cond="_CHANCE_ >= 0 and _CHANCE_ &lt;= 22 and _DISTANCE_ >= 2 and _REBOUND_ = 0" priority="5" topic="hopeful">Ich komme da auf _CHANCE_ Prozent. Als Guard habe ich um solche Würfe gebettelt.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">_TEAM_ hat _SHOTS_-mal geworfen und _SCORED_-mal getroffen. Alles Schwere schaffen sie, nur das Letzte nicht.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">Bei _SHOTS_ Würfen hat _TEAM_ _SCORED_-mal getroffen. So eine Verschwendung rächt sich.</remark>
    <remark cond="_SCORED_ >= 1 and _SHOTS_ > _SCORED_ + _SCORED_ + _SCORED_ + _SCORED_ + 1" priority="6" topic="blunt">Wurf Nummer _SHOTS_ für _TEAM_, und erst _SCORED_ Treffer. _OPPONENT_ blockt, als wäre es was Persönliches.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">Stopp Nummer _RIVALSTOPS_ für _RIVAL_. Der Ball steht unter Strom, wohlgemerkt. Das ist, als würdest du einen Reaktor küssen.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">_RIVAL_ hat _RIVALSTOPS_ Stopps. Man blockt nicht mit dem Rig, man blockt mit dem Charakter.</remark>
    <remark cond="_RIVALSTOPS_ >= 3" priority="4" topic="stopper">Heute schon _RIVALSTOPS_ Stopps für _RIVAL_. Er hat die Gabe: Es stört ihn nicht, getroffen zu werden.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">_PLAYER_ hat _SEASONGOALS_ Saisontore, da hat _RIVAL_ also einen richtigen Werfer gestoppt.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">_PLAYER_ zu blocken ist keine Kleinigkeit. Der hat in dieser Saison _SEASONGOALS_-mal getroffen.</remark>
    <remark cond="_SEASONGOALS_ >= 10" priority="3" topic="tally">Mit Schmollen ist _PLAYER_ nicht auf _SEASONGOALS_ Saisontore gekommen. Der kommt wieder.</remark>
  </event>

  <event name="shot_missed" turns="3">
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_ hat kurz vor Schluss den freien Ring vor sich… und wirft daneben!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">So spät, so knapp, und _PLAYER_ wirft vorbei!</line>
    <line cond="_PERIOD_ >= 2 and _MT_ &lt;= 5 and _LEAD_ >= -1 and _LEAD_ &lt;= 0" priority="7">_PLAYER_ hätte der Held sein können! Der Ball fliegt am Ring vorbei.</line>
    <line cond="_DISTANCE_ = 3" priority="3">_PLAYER_ versucht sein Glück aus drei Schritten, und der Ball segelt vorbei.</line>
    <line cond="_DISTANCE_ = 3" priority="3">Von weit draußen, und der Wurf von _PLAYER_ kommt vom Kurs ab.</line>
    <line cond="_DISTANCE_ = 3" priority="3">Die Weite stimmt bei _PLAYER_, die Richtung nicht.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Aus einem Schritt wirft _PLAYER_ daneben! Er kann es nicht fassen.</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">Oh, _PLAYER_! Vorbeiwerfen war schwerer als Treffen!</line>
    <line cond="_DISTANCE_ &lt;= 1" priority="3">_PLAYER_ steht direkt vor dem Ring und wirft vorbei!</line>
    <line>_PLAYER_ wirft… knapp daneben! _RIVAL_ bringt den Ball weg.</line>
    <line>_PLAYER_ bezwingt die Abwehr, aber nicht den Ring. _RIVAL_ nimmt den Ball auf.</line>
    <line>Daneben von _PLAYER_, und _OPPONENT_ atmet auf.</line>
    <line>_PLAYER_ verzieht, am Ring vorbei.</line>
    <line>Der Ball rutscht _PLAYER_ vom Handschuh und geht daneben.</line>
    <line>Der Wurf von _PLAYER_ trifft nur die Rückwand.</line>
    <line>Um Haaresbreite, _PLAYER_! _RIVAL_ hebt den Ball auf.</line>
    <line>_PLAYER_ wirft überhastet, und der Ring bleibt dunkel.</line>
    <line>_PLAYER_ verfehlt das Ziel, und der Ball gehört _RIVAL_.</line>
    <line>_PLAYER_ schaut ihm nach, beschwört ihn… und er geht vorbei.</line>
    <line>Viel Wucht von _PLAYER_, nur kein Ring.</line>
    <line>_PLAYER_ wirft daneben und starrt seinen Handschuh an.</line>

    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">Der geht in _CHANCE_ Prozent der Fälle rein. Den sieht _PLAYER_ heute Nacht an der Zimmerdecke.</remark>
    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">Eine Chance von _CHANCE_ Prozent. Den hätte ich gemacht, Ilo, und ich habe geworfen wie ein Ladekran.</remark>
    <remark cond="_CHANCE_ >= 70" priority="11" topic="should">Das war zu _CHANCE_ Prozent ein Tor. Der Ring hat sich in all den Jahren nie bewegt, und er überrascht sie immer noch.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">Das machen _DROUGHT_ Spiele ohne Tor mit einem. _PLAYER_ lenkt den Ball, statt ihn zu werfen.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">_PLAYER_ hat seit _DROUGHT_ Spielen nicht getroffen. Er braucht einen, der von irgendeinem Hintern reinprallt.</remark>
    <remark cond="_DROUGHT_ >= 5 and _PLAYERGOALS_ = 0" priority="8" topic="still-dry">Seit _DROUGHT_ Spielen Flaute, und jetzt das. Jemand sollte die Aufnahmen vor _PLAYER_ verstecken.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">_PLAYERSHOTS_ Würfe und kein Tor für _PLAYER_. Die Rückwand muss einiges einstecken.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">Wurf Nummer _PLAYERSHOTS_ für _PLAYER_, und immer noch nichts. Lasst mal sein Visier prüfen.</remark>
    <remark cond="_PLAYERSHOTS_ >= 3 and _PLAYERGOALS_ = 0" priority="7" topic="wasteful">Null von _PLAYERSHOTS_ für _PLAYER_. Er kommt immer wieder hin, das lasse ich ihm, mehr aber nicht.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">Den hat _PLAYER_ mit Energie _ENERGY_ geworfen. Der Arm macht als Erstes schlapp.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">Schau auf die Anzeige: Energie _ENERGY_. _PLAYER_ wäre zum Jubeln sowieso zu müde gewesen.</remark>
    <remark cond="_ENERGY_ &lt;= 25 and _ENERGY_ >= 2" priority="5" topic="tired">Bei Energie _ENERGY_ wiegt der Ball so viel wie ich. Kein Wunder, dass _PLAYER_ danebenwirft.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">Das wäre der Ausgleich gewesen. So frei kommst du nicht oft zum Wurf.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">Ein Tor hinten, die Abwehr geschlagen, und daneben. Dem wird _TEAM_ vielleicht noch nachtrauern.</remark>
    <remark cond="_LEAD_ = -1 and _OPEN_ = 1" priority="4" topic="costly">_PLAYER_ hatte den Ausgleich im Handschuh. Für solche Fehlwürfe kommt später die Rechnung.</remark>
  </event>

  <event name="rebound" turns="3">
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">Der Ball kommt zu _PLAYER_ zurück, aber die Zeit reicht nicht mehr.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ holt den Abpraller, und da ertönt die Sirene.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ hat den freien Ball, eine Sekunde zu spät.</line>
    <line>Der Abpraller landet bei _PLAYER_! _TEAM_ bleibt am Ball.</line>
    <line>_PLAYER_ ist als Erster am freien Ball.</line>
    <line>Vom Block fällt der Ball günstig für _PLAYER_.</line>
    <line>_PLAYER_ [setzt nach|stürzt sich auf den Abpraller].</line>
    <line>Der Ball ist frei… und _PLAYER_ hat ihn für _TEAM_!</line>
    <line>Er trudelt zurück zu _PLAYER_!</line>
    <line>_OPPONENT_ kann nicht klären. _PLAYER_ greift zu.</line>
    <line>Nachschlag für _TEAM_, _PLAYER_ holt sich den Ball.</line>
    <line>_PLAYER_ ahnt, wohin er springt, und hält den Angriff am Leben.</line>
    <line>Vom Block in den Handschuh von _PLAYER_!</line>
    <line>Immer noch _TEAM_! _PLAYER_ sammelt ihn ein.</line>
    <line>_PLAYER_ erkämpft ihn zurück.</line>
    <line>Der Ball flutscht heraus, und _PLAYER_ ist da.</line>
    <line>Geblockt, aber nicht erobert: _PLAYER_ hat den Abpraller.</line>
    <line>_PLAYER_ hat auf die Reste gelauert und bekommt sie.</line>
  </event>

  <event name="fast_break" turns="3">
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_PLAYER_ hat das ganze Feld vor sich, aber keine Zeit mehr.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">Die Konterchance für _PLAYER_… aber da ist die Sirene.</line>
    <line cond="_MT_ = 0 or (_PERIOD_ = 1 and _MT_ = _INTO_)" priority="12">_OPPONENT_ steht offen und wird von der Uhr gerettet.</line>
    <line>_OPPONENT_ ist zu weit aufgerückt, und _PLAYER_ ist auf und davon!</line>
    <line>Konter! _PLAYER_ hat freie Bahn.</line>
    <line>_PLAYER_ schaut auf, und hinten ist keiner zu Hause.</line>
    <line>_TEAM_ [schwärmt zum Konter aus|stürmt im Konter nach vorn].</line>
    <line>Jetzt muss _OPPONENT_ zurückhetzen.</line>
    <line>_PLAYER_ dreht sich, und der Konter läuft!</line>
    <line>Bei _OPPONENT_ schauen alle in die falsche Richtung!</line>
    <line>Überall Platz für _PLAYER_!</line>
    <line>Blitzschnell umgeschaltet, und _PLAYER_ vorneweg!</line>
    <line>Da kommt _TEAM_, mit Tempo!</line>
    <line>_PLAYER_ ist ihnen allen entwischt!</line>
    <line>_OPPONENT_ ist vorn gestrandet!</line>
    <line>Das Feld kippt! _PLAYER_ startet zum Konter.</line>
    <line>_PLAYER_ wittert den Konter.</line>
    <line>Die Skates heulen, _OPPONENT_ versucht zurückzukommen.</line>
    <line>Konter für _TEAM_, und _PLAYER_ hat den Ball!</line>
    <line>_PLAYER_ erwischt _OPPONENT_ völlig ungeordnet!</line>
    <line>Jetzt ist alles offen für _TEAM_!</line>
  </event>

  <event name="foul" turns="3">
    <line cond="_DERBY_ = 1" priority="3">Derbyhitze! _RIVAL_ räumt _PLAYER_ ab, und das ist ein Foul.</line>
    <line cond="_DERBY_ = 1" priority="3">_RIVAL_ verpasst _PLAYER_ einen Derbygruß. Foul.</line>
    <line cond="_DERBY_ = 1" priority="3">Keine Nachbarschaftsliebe bei _RIVAL_. _PLAYER_ wird gefoult.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">_RIVAL_ foult _PLAYER_, als der Ring schon in Sicht ist.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">_PLAYER_ kam zu nah, also foult ihn _RIVAL_.</line>
    <line cond="_DISTANCE_ &lt;= 2" priority="2">Ein verzweifelter Griff von _RIVAL_ nahe am eigenen Ring. _TEAM_ bleibt am Ball.</line>
    <line>_RIVAL_ [legt|hält|rammt] _PLAYER_. Foul, und _TEAM_ behält den Ball.</line>
    <line>Der Pfiff: _RIVAL_ war gegen _PLAYER_ zu [spät|hoch] dran.</line>
    <line>_RIVAL_ trifft alles von _PLAYER_ und nichts vom Ball. Foul.</line>
    <line>_RIVAL_ hakt sich ins Rig von _PLAYER_, und der Schiedsrichter hat es gesehen.</line>
    <line>Foul von _RIVAL_. _PLAYER_ behält den Ball an Ort und Stelle.</line>
    <line>_RIVAL_ beteuert seine Unschuld, aber das war ein Foul an _PLAYER_.</line>
    <line>_PLAYER_ wird von _RIVAL_ gestoppt, und zwar regelwidrig.</line>
    <line>Ungeschickt von _RIVAL_, und der Ball bleibt bei _PLAYER_.</line>
    <line>_RIVAL_ erwischt _PLAYER_ an den Skates. Pfiff.</line>
    <line>Ein Ellbogen von _RIVAL_, und _TEAM_ bleibt in Ballbesitz.</line>
    <line>_RIVAL_ hält _PLAYER_ viel zu lange fest. Foul.</line>
    <line>Das ist kein Tackling, _RIVAL_. _PLAYER_ bekommt den Pfiff.</line>

    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">_RIVAL_ hatte _DUELSWON_ Zweikämpfe gegen _PLAYER_ verloren. Ich billige das Foul nicht, aber es kommt mir bekannt vor.</remark>
    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">Das kommt von _DUELSWON_ verlorenen Zweikämpfen. _RIVAL_ wollte sich mal richtig vorstellen.</remark>
    <remark cond="_DUELSWON_ >= 2" priority="3" topic="foul">_RIVAL_ hat _DUELSWON_ Zweikämpfe gegen _PLAYER_ verloren, und das war die Quittung.</remark>
  </event>

  <event name="penalty_scored">
    <line cond="_DECIDED_ = 1" priority="20">_PLAYER_ trifft, und das ist die Entscheidung! _TEAM_ gewinnt das Penaltywerfen!</line>
    <line cond="_DECIDED_ = 1" priority="20">Er ist durch! _PLAYER_ entscheidet das Penaltywerfen für _TEAM_!</line>
    <line cond="_PENALTIES_ = 0" priority="2">_PLAYER_ behält die Nerven, Gleichstand im Penaltywerfen.</line>
    <line cond="_PENALTIES_ = 0" priority="2">_PLAYER_ antwortet! Wieder alles ausgeglichen.</line>
    <line cond="_PENALTIES_ > 0" priority="2">_PLAYER_ trifft, und _TEAM_ liegt im Penaltywerfen _PENALTIES_ Treffer vorn.</line>
    <line cond="_PENALTIES_ > 0" priority="2">_PLAYER_ bringt ihn durch. Jetzt ist _OPPONENT_ gefordert.</line>
    <line>_PLAYER_ [trifft|überwindet _RIVAL_|bleibt ruhig und trifft]. _SCORE_.</line>
    <line>_PLAYER_ macht ihn rein! _SCORE_.</line>
    <line>_PLAYER_ wartet, bis _RIVAL_ sich bewegt, und wirft auf die andere Seite.</line>
    <line>Kalt wie das All lässt _PLAYER_ den Ring leuchten.</line>
    <line>_RIVAL_ ist nah dran, aber der Penalty von _PLAYER_ ist durch.</line>
    <line>Ein Atemzug, ein Wurf, und _PLAYER_ trifft.</line>

    <remark cond="_PLAYERGOALS_ >= 1 and _DECIDED_ = 0" priority="12" topic="penalty">_PLAYER_ hat schon im Spiel getroffen. Manche Arme wissen nicht, dass sie zittern sollten.</remark>
    <remark cond="_AGE_ > 0 and _AGE_ &lt;= 21 and _DECIDED_ = 0" priority="12" topic="penalty">_PLAYER_ ist _AGE_ und rollt da hin, als ginge er Brötchen holen.</remark>
  </event>

  <event name="penalty_saved">
    <line cond="_DECIDED_ = 1" priority="20">_RIVAL_ blockt, und es ist vorbei! _OPPONENT_ gewinnt das Penaltywerfen!</line>
    <line cond="_DECIDED_ = 1" priority="20">_PLAYER_ scheitert! _RIVAL_ entscheidet das Penaltywerfen für _OPPONENT_!</line>
    <line cond="_PENALTIES_ &lt; 0" priority="2">_RIVAL_ stoppt _PLAYER_, und _TEAM_ liegt im Penaltywerfen weiter hinten.</line>
    <line cond="_PENALTIES_ = 0" priority="2">_RIVAL_ pariert gegen _PLAYER_, und es bleibt beim Gleichstand im Penaltywerfen.</line>
    <line>_RIVAL_ [stoppt|blockt] den Penalty von _PLAYER_!</line>
    <line>_PLAYER_ wirft, und _RIVAL_ [ist zur Stelle|ahnt die Seite]!</line>
    <line>_RIVAL_ macht sich groß, und _PLAYER_ wirft ihn an!</line>
    <line>Geblockt! _PLAYER_ wendet sich ab, und _RIVAL_ brüllt.</line>
    <line>_RIVAL_ bringt den Handschuh an den Penalty von _PLAYER_!</line>
    <line>_PLAYER_ zögert, und _RIVAL_ durchschaut ihn!</line>
    <line>Nein! _RIVAL_ wehrt gegen _PLAYER_ ab.</line>

    <remark cond="_PLAYERGOALS_ >= 1 and _DECIDED_ = 0" priority="12" topic="penalty">Dabei hat _PLAYER_ im Spiel getroffen. Wenn alle stillstehen, ist es ein anderer Ring.</remark>
    <remark cond="_DECIDED_ = 0" priority="11" topic="blocker">_RIVAL_ ist ihr bester Blocker, und in dieser einen Stunde weiß das die ganze Galaxis.</remark>
  </event>

  <event name="rotation">
    <line cond="_DEBUT_ = 1" priority="4">Der erste Einsatz für _PLAYER_, er kommt für _MATE_.</line>
    <line>_PLAYER_ [kommt|spielt jetzt|materialisiert sich] für _MATE_.</line>
    <line>_MATE_ [darf durchatmen|wird auf die Bank gebeamt|bekommt eine Pause], _PLAYER_ ist drin.</line>
    <line>[Frische Beine|Ein Wechsel in der Reihe|Der Beamstrahl blitzt]: _PLAYER_ für _MATE_.</line>
    <line>_MATE_ [verblasst|flimmert davon|ist weg], und _PLAYER_ [erscheint|ist da].</line>
    <line>_PLAYER_ [ersetzt|übernimmt von|tauscht mit] _MATE_.</line>
    <line>Der Beamstrahl [holt|entführt] _MATE_ und [bringt|liefert] _PLAYER_.</line>

    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">Da ist _PLAYER_, in seinem ersten Spiel für _TEAM_. Beim ersten Beamen wird jedem flau.</remark>
    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">Ein Debüt für _PLAYER_. Früh an den Ball, einen umrempeln, und dann ist es einfach Shockball.</remark>
    <remark cond="_DEBUT_ = 1" priority="9" topic="debut">_PLAYER_ ist drin, zum ersten Mal für _TEAM_. _MATE_ hat ihm den Platz vorgewärmt.</remark>
    <remark cond="_DEBUT_ = 1 and _AGE_ > 0 and _AGE_ &lt;= 19" priority="10" topic="debut">_PLAYER_ wird zu seinem Debüt aufs Feld gebeamt, mit _AGE_. Irgendwo steht eine ganze Familie auf den Möbeln.</remark>
    <remark cond="_DEBUT_ = 1 and _AGE_ > 0 and _AGE_ &lt;= 19" priority="10" topic="debut">Ein Debüt mit _AGE_ für _PLAYER_. Das Rig sieht aus, als sollte er noch hineinwachsen.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">Da kommt _PLAYER_, früher bei _OPPONENT_. Hör dir diesen Empfang an.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">_PLAYER_ kommt gegen seinen alten Verein. Ich hatte das auch mal und war verwarnt, bevor ich fertig materialisiert war.</remark>
    <remark cond="_FORMER_ = 1" priority="6" topic="former">_OPPONENT_ weiß alles über _PLAYER_. Die haben ihn mal bezahlt.</remark>
  </event>

  <event name="substitution" turns="3">
    <line>Wechsel bei _TEAM_: _PLAYER_ ersetzt _MATE_.</line>
    <line>_TEAM_ bringt _PLAYER_, und für _MATE_ ist das Spiel vorbei.</line>
    <line>Das war's für _MATE_. _PLAYER_ kommt aus der Reserve.</line>
    <line>_PLAYER_ wird gerufen, und _MATE_ fährt sein Rig herunter.</line>
    <line>_TEAM_ wechselt: _MATE_ raus, _PLAYER_ rein.</line>
    <line>_MATE_ macht Platz für _PLAYER_ und kommt nicht wieder.</line>

    <remark cond="_DEBUT_ = 1" priority="10" topic="debut">Ein Debüt für _PLAYER_, direkt aus der Reserve. Keine Zeit, nervös zu werden, so ist es am besten.</remark>
  </event>

  <event name="replacement" turns="3">
    <line>_PLAYER_ [übernimmt|besetzt] bei _TEAM_ den Platz von _MATE_.</line>
    <line>_MATE_ ist raus, also bringt _TEAM_ _PLAYER_.</line>
    <line>_PLAYER_ füllt die Lücke, die _MATE_ hinterlässt.</line>
  </event>

  <event name="instruction" turns="3">
    <line>Planänderung: _TEAM_ will jetzt _TACTIC_.</line>
    <line>Die Bank meldet sich: _TEAM_ soll _TACTIC_.</line>
    <line>Auf Anweisung soll _TEAM_ nun _TACTIC_.</line>
    <line>Neue Befehle in den Visieren: _TEAM_ soll _TACTIC_.</line>
    <line>Wenn es nach der Bank geht, soll _TEAM_ _TACTIC_.</line>
    <line>Von nun an will _TEAM_ _TACTIC_.</line>
    <line>_TEAM_ denkt um und will _TACTIC_.</line>
    <line>Das Signal geht raus: _TEAM_ soll _TACTIC_.</line>
    <line>Achtet darauf: _TEAM_ dürfte jetzt _TACTIC_.</line>
    <line>_TEAM_ stellt um und will _TACTIC_.</line>
    <line>Die Botschaft ist klar: _TEAM_ soll _TACTIC_.</line>
    <line>Neue Anweisung: _TEAM_ will ab sofort _TACTIC_.</line>
  </event>

  <event name="style" turns="3">
    <line cond="_VALUE_ = 2" priority="2">_TEAM_ wirft alles nach vorn: volle Offensive.</line>
    <line cond="_VALUE_ = 2" priority="2">Volle Offensive bei _TEAM_, ohne Rücksicht auf den eigenen Ring.</line>
    <line cond="_VALUE_ = 2" priority="2">Schilde runter, Triebwerke hoch: _TEAM_ geht in die volle Offensive.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ verriegelt die Luftschleuse: Jetzt wird gemauert.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ mauert. Alle nach hinten.</line>
    <line cond="_VALUE_ = -2" priority="2">_TEAM_ igelt sich am eigenen Ring ein: Mauern ist angesagt.</line>
    <line cond="_VALUE_ = 1" priority="2">_TEAM_ wechselt zu einem offensiven Stil.</line>
    <line cond="_VALUE_ = 1" priority="2">_TEAM_ stellt auf Angriff um.</line>
    <line cond="_VALUE_ = 1" priority="2">Die Devise für _TEAM_ heißt Angriff.</line>
    <line cond="_VALUE_ = -1" priority="2">_TEAM_ wechselt zu einem defensiven Stil.</line>
    <line cond="_VALUE_ = -1" priority="2">_TEAM_ stellt auf Verteidigung um.</line>
    <line cond="_VALUE_ = -1" priority="2">Sicherheit geht vor: _TEAM_ spielt jetzt defensiv.</line>
    <line>_TEAM_ [ändert|wechselt] den Stil: _TACTIC_.</line>
    <line>Ein neuer Stil bei _TEAM_: _TACTIC_.</line>
    <line>Die Bank von _TEAM_ dreht den Regler auf „_TACTIC_“.</line>
  </event>

  <event name="boost" turns="3">
    <line cond="_VALUE_ = 1">_TEAM_ [aktiviert|zündet] den Boost.</line>
    <line cond="_VALUE_ = 1">Hört, wie die Rigs heulen! _TEAM_ spielt mit Boost.</line>
    <line cond="_VALUE_ = 1">Boost an bei _TEAM_: mehr Leistung, mehr Verbrauch.</line>
    <line cond="_VALUE_ = 1">_TEAM_ jagt die Rigs in den roten Bereich.</line>
    <line cond="_VALUE_ = 1">Bei _TEAM_ geht der Boost an.</line>
    <line cond="_VALUE_ = 1">_TEAM_ setzt auf Boost und wird mit Energie dafür zahlen.</line>
    <line cond="_VALUE_ = 0">_TEAM_ kehrt zur normalen Leistung zurück.</line>
    <line cond="_VALUE_ = 0">Die Rigs von _TEAM_ summen wieder wie gewohnt.</line>
    <line cond="_VALUE_ = 0">Wieder normale Leistung bei _TEAM_.</line>
    <line cond="_VALUE_ = -1">_TEAM_ nimmt Tempo heraus und schont die Beine.</line>
    <line cond="_VALUE_ = -1">_TEAM_ drosselt die Rigs.</line>
    <line cond="_VALUE_ = -1">Anti-Boost bei _TEAM_, das spart Energie.</line>
  </event>

  <event name="shape" turns="3">
    <line>_TEAM_ [wechselt zur|spielt jetzt in der|steht nun in der] Formation _TACTIC_.</line>
    <line>Eine neue Formation bei _TEAM_: _TACTIC_.</line>
    <line>_TEAM_ formiert sich neu: _TACTIC_.</line>
  </event>

  <event name="threshold" turns="3">
    <line>_TEAM_ wechselt die Spieler jetzt bei Energie _TACTIC_.</line>
    <line>_TEAM_ stellt den Beamstrahl neu ein: Bei Energie _TACTIC_ geht es auf die Bank.</line>
    <line>Die Reihen von _TEAM_ wechseln jetzt bei Energie _TACTIC_ durch.</line>
  </event>

  <event name="booking" turns="3">
    <line>_PLAYER_ [wird dafür verwarnt|sieht dafür das gelbe Licht].</line>
    <line>Gelb für _PLAYER_. Noch einmal, und er fliegt.</line>
    <line>Der Schiedsrichter notiert die Nummer von _PLAYER_.</line>
    <line>Das bringt _PLAYER_ eine Verwarnung ein.</line>
    <line>_PLAYER_ diskutiert und wird trotzdem verwarnt.</line>
    <line>Verwarnung für _PLAYER_, der jetzt aufpassen muss.</line>

    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">Verwarnt in der ersten Halbzeit. _PLAYER_ muss jetzt lange höflich verteidigen, und _OPPONENT_ weiß das.</remark>
    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">Mit dieser Verwarnung muss _PLAYER_ durch die ganze zweite Halbzeit. Ich würde jedes Mal auf ihn zulaufen.</remark>
    <remark cond="_PERIOD_ = 1" priority="6" topic="booked">Eine Verwarnung in Minute _MINUTE_. Ich habe mir meine meist für später aufgehoben, wie den Nachtisch.</remark>
  </event>

  <event name="sent_off" turns="3">
    <line>PLATZVERWEIS für _PLAYER_! _TEAM_ muss sich mit einem Bot behelfen.</line>
    <line>Rot für _PLAYER_! PLATZVERWEIS, und ein Bot nimmt seinen Platz ein.</line>
    <line>PLATZVERWEIS für _PLAYER_! Der Beamstrahl holt ihn und bringt ihn nicht zurück.</line>

    <remark cond="_MT_ >= 10" priority="29" topic="off">_TEAM_ hat _MT_ Minuten lang einen Bot in dieser Reihe. Ich habe neben Bots gespielt. Das ist, als würde dich dein eigenes Team decken.</remark>
    <remark cond="_MT_ >= 10" priority="29" topic="off">_PLAYER_ hinterlässt ihnen für _MT_ Minuten einen Bot. Er sollte einen Monat lang die Getränke zahlen.</remark>
    <remark cond="_MT_ &lt; 10" priority="29" topic="off">Und das so spät. Damit hat _PLAYER_ nichts gewonnen außer einer frühen Dusche.</remark>
  </event>

  <event name="injury" turns="3">
    <line cond="_VALUE_ >= 14" priority="2">_PLAYER_ liegt am Boden, und das sieht böse aus.</line>
    <line cond="_VALUE_ >= 14" priority="2">Die Sanitäter sind sofort bei _PLAYER_. Das ist ernst.</line>
    <line cond="_VALUE_ >= 14" priority="2">Es wird still in der Arena. _PLAYER_ ist schwer verletzt.</line>
    <line>_PLAYER_ ist verletzt und kann nicht weitermachen.</line>
    <line>_PLAYER_ gibt der Bank ein Zeichen. Für ihn ist das Spiel vorbei.</line>
    <line>Das hat _PLAYER_ wehgetan, er muss raus.</line>

    <remark cond="_VALUE_ >= 14" priority="29" topic="hurt">Das sieht nach _VALUE_ Tagen Pause für _PLAYER_ aus. Dazu kein Witz von mir. Das Rig hält nicht alles ab.</remark>
    <remark cond="_VALUE_ >= 14" priority="29" topic="hurt">_VALUE_ Tage, sagt man mir. Der Schmerz ist nichts. Schlimm ist, den anderen beim Training zuzusehen.</remark>
    <remark cond="_VALUE_ >= 2 and _VALUE_ &lt; 14" priority="29" topic="hurt">Es heißt, _VALUE_ Tage für _PLAYER_. Er wird sagen, die Hälfte reicht, und das wird gelogen sein.</remark>
    <remark cond="_VALUE_ >= 2 and _VALUE_ &lt; 14" priority="29" topic="hurt">Etwa _VALUE_ Tage Pause, höre ich. Es wird _PLAYER_ wehtun, aber er kommt wieder.</remark>
  </event>

  <event name="surge" turns="3">
    <line cond="_VALUE_ = 0">Der Ball knistert: Eine Schockwelle beflügelt _TEAM_!</line>
    <line cond="_VALUE_ = 0">Eine Schockwelle! Die Ladung fährt in _TEAM_!</line>
    <line cond="_VALUE_ = 0">Blitze zucken aus dem Ball, und _TEAM_ steht unter Strom!</line>
    <line cond="_VALUE_ = 1">Eine starke Schockwelle! Die Lichter flackern, und _TEAM_ glüht!</line>
    <line cond="_VALUE_ = 2">EINE RIESIGE SCHOCKWELLE! So eine seht ihr vielleicht nie wieder. Jetzt hält nichts mehr _TEAM_ auf!</line>

    <remark cond="_VALUE_ = 0" priority="29" topic="surge">Eine Schockwelle hält nur ein paar Minuten, also sollte _TEAM_ sie nutzen. Ich hatte mal eine. Eine Woche lang schmeckte alles nach Kupfer.</remark>
    <remark cond="_VALUE_ = 0" priority="29" topic="surge">Solange das anhält, ist jeder bei _TEAM_ stärker. _OPPONENT_ sollte den Ball festhalten und an zu Hause denken.</remark>
    <remark cond="_VALUE_ >= 1" priority="29" topic="surge">Ich habe zwanzig Jahre gespielt und nie eine so große gesehen. Dagegen kommt _OPPONENT_ nicht an. Da hilft nur warten.</remark>
  </event>

  <event name="half_time" turns="3">
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">Halbzeit: _SCORE_. _TEAM_ liegt vorn, eine Hälfte steht noch aus.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">Zur Pause steht es _SCORE_, und im Duell liegt _TEAM_ vorn.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0" priority="5">Halbzeit im Rückspiel, und _TEAM_ führt insgesamt: _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">Halbzeit, und noch hat kein Ring geleuchtet: _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">Keine Tore zur Pause. _SCORE_.</line>
    <line cond="_GOALS_ = 0 and _LEAD_ = 0" priority="4">Die Sirene beendet eine torlose Halbzeit: _SCORE_.</line>
    <line cond="_LEAD_ >= 3" priority="3">Halbzeit: _SCORE_, und _TEAM_ liegt weit vorn.</line>
    <line cond="_LEAD_ >= 3" priority="3">Die Sirene ist eine Erlösung für _OPPONENT_. _SCORE_ zur Pause.</line>
    <line cond="_LEAD_ >= 3" priority="3">_TEAM_ geht mit _LEAD_ Toren Vorsprung in die Kabine. Halbzeit, _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="2">Halbzeit: _SCORE_, und _TEAM_ hat knapp die Nase vorn.</line>
    <line cond="_LEAD_ = 1" priority="2">Ein Tor Unterschied zur Pause, zugunsten von _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="2">Die Sirene ertönt, und _TEAM_ führt knapp: _SCORE_.</line>
    <line cond="_LEAD_ > 0">Halbzeit: _SCORE_, und _TEAM_ hat die Oberhand.</line>
    <line cond="_LEAD_ > 0">Das war die erste Hälfte. Es steht _SCORE_, und _TEAM_ führt.</line>
    <line cond="_LEAD_ > 0">Ab zum Aufladen, und _TEAM_ liegt vorn: _SCORE_.</line>
    <line cond="_LEAD_ = 0">Halbzeit, und beide liegen gleichauf: _SCORE_.</line>
    <line cond="_LEAD_ = 0">Gleichstand zur Pause, _SCORE_.</line>
    <line cond="_LEAD_ = 0">Da ist die Sirene, und bei _SCORE_ ist noch alles drin.</line>

    <remark cond="_LEG_ = 2 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="36">Drei Halbzeiten gespielt, eine kommt noch, und _TEAM_ steht bei plus _LEAD_. Ab hier wird ein Duell ehrlich.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="36">_OPPONENT_ steht im Duell bei minus _LEAD_, und es bleibt eine Halbzeit. Aufsparen bringt jetzt nichts mehr.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = 0" priority="36">Drei Halbzeiten Shockball, und exakt gleichauf. Jemand sollte langsam an Penaltys denken.</remark>
    <remark cond="_FINAL_ = 1 and _LEAD_ > 0" priority="36">_TEAM_ ist eine Halbzeit vom Pokal entfernt. Das Dümmste, was sie da drin tun können, ist, ihn anzusehen.</remark>
    <remark cond="_CORE_ = 1" priority="36">Ein halbes Spiel bei dieser Schwerkraft ist anderswo ein ganzes. Würfe: _SHOTS_ für _TEAM_, _OPPSHOTS_ für _OPPONENT_.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">_TEAM_ lag in dieser Halbzeit hinten und geht mit einer Führung in die Pause. Da schmeckt das Wasser besser.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">_OPPONENT_ hatte die Führung und hat sie verlegt. Der Trainer wird fragen, wer sie zuletzt hatte.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 1 and _LEG_ != 2" priority="34">Erst hinten, dann vorn. _TEAM_ kann einstecken. Das wissen sie jetzt, und _OPPONENT_ weiß es auch.</remark>
    <remark cond="_LEAD_ = 0 and _WORST_ >= 2" priority="34">_OPPONENT_ lag _WORST_ Tore vorn. Es steht gleich, aber so fühlt es sich nur in einer Kabine an.</remark>
    <remark cond="_LEAD_ = 0 and _BEST_ >= 2" priority="34">_TEAM_ lag _BEST_ Tore vorn und hat nichts davon. Um diese Kabine würde ich einen Bogen machen.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="34">_TEAM_ gab man _ODDS_ Prozent, und sie führen. Gefährlich ist jetzt die Zeit zum Nachdenken.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 25 and _ODDS_ >= 1" priority="34">Keiner sah _TEAM_ zur Pause vorn: _ODDS_ Prozent zu Beginn. Nebenan fliegen gleich die Becher.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">_TEAM_ führt, trotz _SHOTS_ zu _OPPSHOTS_ Würfen. Ich würde es nehmen, aber trauen würde ich dem nicht.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">_OPPSHOTS_ zu _SHOTS_ Würfe für _OPPONENT_, und sie liegen hinten. Viel ändern müssen sie nicht, nur besser zielen.</remark>
    <remark cond="_LEAD_ > 0 and _OPPSHOTS_ > _SHOTS_" priority="32">_OPPONENT_ hat öfter geworfen, _OPPSHOTS_ zu _SHOTS_. Die Anzeigetafel interessiert das nicht.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">_SHOTS_ zu _OPPSHOTS_ Würfe. Die Führung ist kein Zufall, und _OPPONENT_ muss den Ball weiter vorn erobern.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">_TEAM_ führt bei den Würfen _SHOTS_ zu _OPPSHOTS_. _OPPONENT_ hat die ganze Halbzeit den eigenen Ring angeschaut.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">_SHOTS_ zu _OPPSHOTS_ Würfe. Als Trainer von _OPPONENT_ würde ich zuerst klären, wer eigentlich fürs Tackling zuständig ist.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 3 and _SCORED_ > _CONCEDED_" priority="32">Nach Würfen steht es _SHOTS_ zu _OPPSHOTS_. Der Trainer von _TEAM_ darf da drin nur nichts kaputtreden.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Bei den Würfen ist es eng, _SHOTS_ zu _OPPSHOTS_. _TEAM_ hat einfach besser geworfen.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Nur _SHOTS_ zu _OPPSHOTS_ Würfe. Den Unterschied macht der letzte Schritt.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">Spielerisch nimmt sich das wenig: _SHOTS_ zu _OPPSHOTS_ Würfe. _OPPONENT_ sollte sich ärgern, nicht fürchten.</remark>
    <remark cond="_LEAD_ > 0 and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _SCORED_ > _CONCEDED_" priority="32">_TEAM_ führt dank des besseren Abschlusses. Bei _SHOTS_ zu _OPPSHOTS_ Würfen ist das kein Ruhekissen.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_OPPONENT_ liegt zur Pause _LEAD_ Tore hinten. Ich saß mal in so einer Kabine. Der Trainer sagt: „Gewinnt die zweite Halbzeit“, und keiner schaut hoch.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_TEAM_ liegt _LEAD_ Tore vorn. Der einzige Gegner, der sie jetzt noch schlagen kann, trägt dasselbe Trikot.</remark>
    <remark cond="_LEAD_ >= 3" priority="32">_OPPONENT_ liegt _LEAD_ Tore hinten. Bei so einem Stand hat unser Trainer nur noch das Obst herumgereicht.</remark>
    <remark cond="_LEAD_ = 2" priority="32">Zwei Toren Vorsprung habe ich am wenigsten getraut. Genug zum Ausruhen, wenig genug zum Verlieren.</remark>
    <remark cond="_LEAD_ = 2" priority="32">_TEAM_ führt mit zwei Toren. Das nächste beendet die Sache also, oder es geht erst richtig los.</remark>
    <remark cond="_LEAD_ = 1" priority="32">Ein Tor ist in diesem Sport gar kein Vorsprung. _TEAM_ sollte spielen, als stünde es gleich.</remark>
    <remark cond="_LEAD_ = 1" priority="32">_OPPONENT_ fehlt ein Wurf zum Ausgleich. Das würde ich ihnen sagen und sie dann durchatmen lassen.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 15" priority="32">Bricht man den Spieltag jetzt ab, springt _TEAM_ vom _WAS_ auf den _PLACE_ Platz. Zu ihrem Pech tut das keiner.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ &lt;= 15" priority="32">Noch eine Halbzeit bis zum Sprung auf den _PLACE_ Platz. _TEAM_ begann den Tag auf dem _WAS_ Platz.</remark>
    <remark cond="_LEAD_ = 0 and _GOALS_ = 0" priority="32">Kein einziges Tor. Zwei Abwehrreihen machen ihre Arbeit, und ich bin hier wohl als Einziger glücklich.</remark>
    <remark cond="_LEAD_ = 0 and _GOALS_ = 0" priority="32">_SHOTS_ zu _OPPSHOTS_ Würfe und null Tore. Einrahmen und jedem Guard in die Küche hängen.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 2" priority="32">Gleichstand, aber _TEAM_ hatte mehr Würfe, _SHOTS_ zu _OPPSHOTS_. Über die Pause freut sich eher _OPPONENT_.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 2" priority="32">_TEAM_ hat _SHOTS_ zu _OPPSHOTS_ Würfe und führt trotzdem nicht. Das nagt an einem.</remark>
    <remark cond="_LEAD_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 2" priority="32">_OPPONENT_ hatte mehr Würfe, _OPPSHOTS_ zu _SHOTS_. _TEAM_ liegt gleichauf und sollte nicht fragen, wie.</remark>
    <remark cond="_LEAD_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 2" priority="32">Gleichstand nach Toren, aber _OPPSHOTS_ zu _SHOTS_ Würfe für _OPPONENT_. Lange geht das nicht gut.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">Gleichstand nach Toren, _SHOTS_ zu _OPPSHOTS_ nach Würfen. Das gewinnt, wer die bessere Bank hat.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">_SHOTS_ zu _OPPSHOTS_ Würfe, und es steht gleich. Zwischen die beiden passt kein Hauer.</remark>
    <remark cond="_LEAD_ = 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 1 and _OPPSHOTS_ - _SHOTS_ &lt;= 1" priority="32">Sogar bei den Würfen ist es eng, _SHOTS_ zu _OPPSHOTS_. Gleich hat ein Trainer eine schlaue Idee, und die könnte teuer werden.</remark>
    <remark cond="_LEAD_ >= 3 and _LEG_ = 2" priority="36">_TEAM_ führt über beide Spiele mit _LEAD_ Toren. Das heutige Ergebnis ist nur Klatsch. Die Nachricht ist die Summe.</remark>
  </event>

  <event name="extra_time" turns="3">
    <line>Sie sind nicht zu trennen. Verlängerung!</line>
    <line>_SCORE_, und einer muss gewinnen. Es geht in die Verlängerung!</line>
    <line>Hier geht noch keiner nach Hause. Verlängerung!</line>

    <remark cond="_WORST_ >= 2" priority="40">_TEAM_ lag schon _WORST_ Tore hinten. Die fühlen sich jetzt frischer, als sie sind.</remark>
    <remark cond="_BEST_ >= 2" priority="40">Mit _BEST_ Toren Vorsprung hatte _TEAM_ das schon gewonnen und muss es jetzt mit leeren Rigs noch mal tun.</remark>
    <remark priority="38">Nach alledem Gleichstand, bei heute _SHOTS_ zu _OPPSHOTS_ Würfen. Jetzt sehen wir, wer in der Saisonpause trainiert hat.</remark>
    <remark priority="38">In der Verlängerung geht es nicht ums Können. Es geht darum, wer in jeder Reihe den besseren zweiten Mann hat.</remark>
  </event>

  <event name="shoot_out" turns="3">
    <line>Immer noch Gleichstand, also geht es ins Penaltywerfen.</line>
    <line>Die Verlängerung bringt keine Entscheidung. Penaltywerfen!</line>
    <line>Ein Werfer, ein Blocker, ein Ring: Penaltywerfen!</line>

    <remark priority="40">Aus einem Schritt, gegen den besten Blocker. Ich habe das geliebt. Dem Blocker gibt keiner die Schuld.</remark>
    <remark priority="40">Abwechselnd aus einem Schritt, und die ganze Lauferei zählt nichts mehr. Grausam. Das lasse ich mir nicht entgehen.</remark>
  </event>

  <event name="full_time" turns="3">
    <line cond="_PRIZE_ = 1" priority="50">Aus und vorbei! _TEAM_ gewinnt den Pokal! _SCORE_.</line>
    <line cond="_PRIZE_ = 1" priority="50">Der Pokal gehört _TEAM_! _SCORE_.</line>
    <line cond="_PRIZE_ = 2" priority="50">Schluss, _SCORE_, und _TEAM_ ist Meister!</line>
    <line cond="_PRIZE_ = 2" priority="50">_TEAM_ gewinnt die Liga! Endstand _SCORE_.</line>
    <line cond="_PRIZE_ = 3" priority="50">Schluss, _SCORE_, und _TEAM_ steigt auf!</line>
    <line cond="_PRIZE_ = 3" priority="50">Aufstieg für _TEAM_! Endstand _SCORE_.</line>
    <line cond="_PRIZE_ = 4" priority="50">Die Maschinen sind geschlagen! _TEAM_ gewinnt im Kern! _SCORE_.</line>
    <line cond="_CORE_ = 1 and _PRIZE_ = 0 and _LEAD_ + _PENALTIES_ > 0" priority="45">Es endet _SCORE_. Der Kern wird heute nicht bezwungen.</line>
    <line cond="_PENALTIES_ > 0" priority="40">Es ist vorbei, und _TEAM_ hat die Nerven behalten: _SCORE_.</line>
    <line cond="_PENALTIES_ > 0" priority="40">_TEAM_ setzt sich im Penaltywerfen durch! _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">Schluss: _SCORE_. _TEAM_ ist weiter!</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">_TEAM_ gewinnt das Duell, und _OPPONENT_ ist raus. _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ >= _CONCEDED_" priority="30">Es endet _SCORE_, und _TEAM_ marschiert im Pokal weiter.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ &lt; _CONCEDED_" priority="30">Heute geschlagen, aber _TEAM_ ist weiter: _SCORE_.</line>
    <line cond="_LEG_ = 2 and _LEAD_ > 0 and _SCORED_ &lt; _CONCEDED_" priority="30">_OPPONENT_ gewinnt das Spiel und verliert das Duell. _SCORE_.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">Das Hinspiel endet _SCORE_. _TEAM_ nimmt einen Vorsprung mit ins Rückspiel.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">_SCORE_, und _TEAM_ liegt vor dem Rückspiel vorn.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ > 0" priority="30">Das Hinspiel geht an _TEAM_. _SCORE_.</line>
    <line cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ = 0" priority="30">Das Hinspiel endet _SCORE_, und das Rückspiel entscheidet alles.</line>
    <line cond="_LEAD_ > 0 and _WORST_ >= 2" priority="20">Schluss: _SCORE_, nach einer denkwürdigen Aufholjagd von _TEAM_.</line>
    <line cond="_LEAD_ > 0 and _WORST_ >= 2" priority="20">Nach _WORST_ Toren Rückstand gewinnt _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">Schluss: _SCORE_. Angeben darf jetzt _TEAM_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">Das Derby gehört _TEAM_! _SCORE_.</line>
    <line cond="_LEAD_ > 0 and _DERBY_ = 1" priority="8">_TEAM_ schlägt den Rivalen und wird ihn noch lange daran erinnern. _SCORE_.</line>
    <line cond="_LEAD_ >= 4" priority="5">Schluss: _SCORE_. _TEAM_ hat _OPPONENT_ auseinandergenommen.</line>
    <line cond="_LEAD_ >= 4" priority="5">Es endet _SCORE_, ein Kantersieg für _TEAM_.</line>
    <line cond="_LEAD_ >= 4" priority="5">Die Sirene erspart _OPPONENT_ Schlimmeres. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">Schluss, und _TEAM_ gewinnt mit einem einzigen Tor Vorsprung! _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">Da ist die Sirene! _TEAM_ gewinnt hauchdünn. _SCORE_.</line>
    <line cond="_LEAD_ = 1" priority="4">Ein Tor entscheidet, und zwar für _TEAM_. _SCORE_.</line>
    <line cond="_LEAD_ > 0">Schluss: _SCORE_. _TEAM_ [behält die Oberhand|hat es geschafft].</line>
    <line cond="_LEAD_ > 0">Das ist die Sirene und der Sieg für _TEAM_: _SCORE_.</line>
    <line cond="_LEAD_ > 0">Aus und vorbei, _SCORE_. _TEAM_ schlägt _OPPONENT_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">Schluss, und es gibt keinen Sieger: _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">Die Sirene ertönt, und beide liegen gleichauf. _SCORE_.</line>
    <line cond="_LEAD_ = 0 and _PENALTIES_ = 0">Es endet unentschieden, _SCORE_.</line>

    <remark cond="_PRIZE_ = 1" priority="70">Der Pokal geht an _TEAM_. In dreißig Jahren wissen sie keinen Spielzug mehr, nur noch, wer neben ihnen stand.</remark>
    <remark cond="_PRIZE_ = 1" priority="70">_TEAM_ hat den Pokal. Aber schau auch zu _OPPONENT_. Ein weiter Weg, um zuzusehen, wie ihn ein anderer hochhebt.</remark>
    <remark cond="_PRIZE_ = 2" priority="70">_TEAM_ holt keiner mehr ein. Ein Pokal kann Glück sein. Eine Meisterschaft nie.</remark>
    <remark cond="_PRIZE_ = 2" priority="70">Meister. Das hat sich _TEAM_ vor Monaten verdient, auf kalten Monden vor leeren Rängen.</remark>
    <remark cond="_PRIZE_ = 3" priority="70">_TEAM_ steigt auf. Genießt den Abend, denn da oben langen sie viel härter zu.</remark>
    <remark cond="_PRIZE_ = 3" priority="70">_TEAM_ geht hoch. Größere Stadien, größere Gehälter, größere Guards. Das haben sie sich alles verdient.</remark>
    <remark cond="_PRIZE_ = 4" priority="70">Sie haben den Kern bezwungen. Dass ich das noch erlebe. Ich habe nur Staub im Auge, Ilo.</remark>
    <remark cond="_CORE_ = 1 and _PRIZE_ = 0 and _LEAD_ + _PENALTIES_ > 0" priority="66">Keine Schande für _OPPONENT_. Man muss schon Meister sein, um hier überhaupt verlieren zu dürfen.</remark>
    <remark cond="_PENALTIES_ > 0" priority="64">Nur ein paar Würfe aus einem Schritt lagen zwischen ihnen. _OPPONENT_ hat das nicht verloren, bloß nicht gewonnen.</remark>
    <remark cond="_PENALTIES_ > 0" priority="64">_TEAM_ wird es Nervenstärke nennen und _OPPONENT_ Glück. Ich kenne beide Seiten, und es ist Glück.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">_TEAM_ lag _WORST_ Tore hinten. Die glauben jetzt ein Jahr lang an jede verlorene Sache.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">_OPPONENT_ lag _WORST_ Tore vorn und hat verloren. In dem Shuttle wird es sehr still.</remark>
    <remark cond="_LEAD_ > 0 and _WORST_ >= 2" priority="62">Ich habe nach _WORST_ Toren Rückstand gewonnen und nach _WORST_ Toren Vorsprung verloren. Vom Zweiten wache ich nachts auf.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _WORST_ >= 2" priority="62">_TEAM_ lag _WORST_ Tore hinten, da fühlt sich das Unentschieden wie ein Sieg an. Für _OPPONENT_ wie ein Wohnungseinbruch.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _BEST_ >= 2" priority="62">_TEAM_ lag _BEST_ Tore vorn und spielt remis. Notiert wird ein Unentschieden, aber schlafen werden sie wie nach einer Pleite.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ = 1" priority="60">Ein Tor, in zwei ganzen Spielen. Jeder bei _OPPONENT_ denkt jetzt an einen Wurf, der hätte sitzen können.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">_TEAM_ gewinnt das Duell mit _LEAD_ Toren Vorsprung. Über zwei Spiele kann sich der Schlechtere nirgends verstecken.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">_LEAD_ Tore Abstand in zwei Spielen. _OPPONENT_ kann sich auf die Liga konzentrieren, wie Verlierer immer sagen.</remark>
    <remark cond="_LEG_ = 2 and _LEAD_ >= 2" priority="60">_OPPONENT_ scheidet mit insgesamt _LEAD_ Toren Rückstand aus. So oft verspringt kein Ball.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 3" priority="60">_TEAM_ nimmt _LEAD_ Tore Vorsprung mit ins Rückspiel. Jetzt können sie sich nur noch selbst schlagen.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="60">Ein Plus von _LEAD_ ist in so einem Duell nur ein Halbzeitstand. Ich würde _TEAM_ noch nicht singen lassen.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ >= 1 and _LEAD_ &lt;= 2" priority="60">_OPPONENT_ steht bei minus _LEAD_ und hat ein ganzes Spiel, um das zu richten. Die hatten schon schlimmere Wochen.</remark>
    <remark cond="_LEG_ = 1 and _FINAL_ = 0 and _LEAD_ = 0" priority="60">Gleichstand, also haben beide die Tricks des anderen gratis gelernt. Das Rückspiel wird giftiger.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="58">_TEAM_ hatte vor dem Drop _ODDS_ Prozent. Deshalb spielen wir auf dem Feld und nicht im Rechner.</remark>
    <remark cond="_LEAD_ > 0 and _ODDS_ &lt;= 22 and _ODDS_ >= 1" priority="58">Eine Überraschung, und zwar eine richtige: _ODDS_ Prozent zu Beginn. Bei _OPPONENT_ wird es dazu eine Sitzung geben.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ = -1" priority="57">_TEAM_ landet auf dem _PLACE_ Platz und steigt ab. An heute lag es nicht. Daran liegt es nie.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _ZONE_ = 0 and _WASZONE_ = -1" priority="57">_TEAM_ begann den letzten Tag als Absteiger und landet auf dem _PLACE_ Platz. Gerettet. Ich habe schon Titel leiser bejubelt gesehen.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ >= 0" priority="56">_TEAM_ beendet die Saison auf dem _PLACE_ Platz. Nach so vielen Spielen hat die Tabelle keine Meinung mehr, nur Fakten.</remark>
    <remark cond="_ROUNDSLEFT_ = 0 and _PLACE_ > 0 and _ZONE_ >= 0" priority="56">Die Liga ist durch, und _TEAM_ landet auf dem _PLACE_ Platz. Jetzt darf jeder zugeben, was ihm wehtut.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ > 1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 17" priority="56">_TEAM_ übernimmt die Spitze, _ROUNDSLEFT_ Spieltage vor Schluss. Hinzukommen ist der angenehme Teil.</remark>
    <remark cond="_LEAD_ > 0 and _ZONE_ = 0 and _WASZONE_ = -1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="56">_TEAM_ verlässt die Abstiegszone und steht _ROUNDSLEFT_ Spieltage vor Schluss auf dem _PLACE_ Platz. Nicht gerettet, aber über Wasser.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 1 and _ZONE_ = 1 and _WASZONE_ = 0 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="56">Hoch auf den _PLACE_ Platz, einen Aufstiegsplatz, und den gilt es _ROUNDSLEFT_ Spieltage zu halten. Jetzt wird _TEAM_ gejagt.</remark>
    <remark cond="_ROUNDSLEFT_ = 1 and _PLACE_ > 0 and _ZONE_ != 0" priority="56">_TEAM_ geht als _PLACE_ in den letzten Spieltag. Das wird eine lange Woche, und durchschlafen wird keiner.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ &lt;= -3" priority="55">Damit enden _RUN_ Niederlagen in Folge. Bei _TEAM_ schmeckt das Essen wieder nach etwas.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ &lt;= -3" priority="55">Ein Sieg, nach _RUN_ Pleiten am Stück. Der Trainer von _TEAM_ kann die Koffer wieder auspacken.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">_TEAM_ hatte _RUN_ Siege in Folge, und da ist der nächste. Das wird zur Gewohnheit, wie jedes Laster.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">Noch einer auf die Serie von _RUN_ Siegen. Gegen _TEAM_ verlieren manche inzwischen schon im Tunnel.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _RUN_ >= 3" priority="52">_TEAM_ kam mit _RUN_ Siegen in Serie und geht mit einem mehr. Da wechselt keiner mehr die Socken.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">Damit klettert _TEAM_ vom _WAS_ auf den _PLACE_ Platz, _ROUNDSLEFT_ Spieltage vor Schluss.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">_TEAM_ klettert auf den _PLACE_ Platz. Es kommen noch _ROUNDSLEFT_ Spieltage, gravieren lassen würde ich das also nicht.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ > 0 and _PLACE_ &lt; _WAS_ and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 18" priority="52">Vom _WAS_ auf den _PLACE_ Platz für _TEAM_. Ein gutes Tagwerk, und man sieht es da, wo es zählt.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ >= 2" priority="52">_TEAM_ bleibt Spitzenreiter, _ROUNDSLEFT_ Spieltage vor Schluss. Die anderen warten weiter auf einen Ausrutscher.</remark>
    <remark cond="_LEAD_ > 0 and _PLACE_ = 1 and _WAS_ = 1 and _ROUNDSLEFT_ >= 2" priority="52">_TEAM_ ist immer noch Erster, und die anderen haben einen Spieltag weniger, um das zu ändern.</remark>
    <remark cond="_LEAD_ > 0 and _ZONE_ = -1 and _ROUNDSLEFT_ >= 2 and _ROUNDSLEFT_ &lt;= 15" priority="52">Ein Sieg, und _TEAM_ steht trotzdem auf dem _PLACE_ Platz, einem Abstiegsplatz. Es bleiben _ROUNDSLEFT_ Spieltage, um das zu wiederholen, und zwar oft.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="52">Die letzte Begegnung ging _LASTSCORE_ gegen _TEAM_ aus. Die Rechnung ist beglichen.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ &lt; 0 and _LEG_ != 2" priority="52">Letztes Mal ging es _LASTSCORE_ andersherum aus. Bei _TEAM_ hat einer seine Hausaufgaben gemacht.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="52">_TEAM_ gewann die letzte Begegnung _LASTSCORE_, und jetzt das. Manche Gegner passen dir wie ein Handschuh.</remark>
    <remark cond="_LEAD_ > 0 and _LASTLEAD_ > 0 and _LEG_ != 2" priority="52">Zum zweiten Mal in Folge hat _TEAM_ sie geschlagen. _OPPONENT_ bekommt bald Angst vor dem Spielplan.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _CONCEDED_ = 0" priority="52">Kein Gegentor. Auf die Fotos kommen die Torjäger, aber ich weiß, wem ich einen ausgebe.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _CONCEDED_ = 0" priority="52">_OPPONENT_ hatte ein ganzes Spiel Zeit, und der Ring blieb dunkel. So stelle ich mir ein schönes Spiel vor.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _OPPSHOTS_ > _SHOTS_" priority="52">_TEAM_ gewinnt mit _SHOTS_ zu _OPPSHOTS_ Würfen. Guards nennen das einen Plan. Alle anderen nennen es Diebstahl.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _OPPSHOTS_ > _SHOTS_" priority="52">_OPPONENT_ hatte _OPPSHOTS_ zu _SHOTS_ Würfe und hat verloren. Die werfen jetzt die ganze Woche auf einen Ring.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_SHOTS_ zu _OPPSHOTS_ Würfe. Das hat _TEAM_ in der Feldmitte gewonnen, lange vor dem Ring.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_TEAM_ hatte _SHOTS_ zu _OPPSHOTS_ Würfe. Kein Rätsel, kein Pech. Der Bessere hat gewonnen.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_SHOTS_ zu _OPPSHOTS_ Würfe für _TEAM_. Wer so oft anklopft, dem fällt die Tür entgegen.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2" priority="52">_SHOTS_ zu _OPPSHOTS_ Würfe, es kam also aufs Zielen an. _TEAM_ konnte es.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2 and _OPPSHOTS_ - _CONCEDED_ >= 2" priority="52">_TEAM_ hat aus _SHOTS_ Würfen _SCORED_ Tore gemacht. _OPPONENT_ hatte auch Chancen und wird noch daran erinnert werden.</remark>
    <remark cond="_SCORED_ > _CONCEDED_ and _SHOTS_ - _OPPSHOTS_ >= 0 and _SHOTS_ - _OPPSHOTS_ &lt;= 2 and _SCORED_ >= 2" priority="52">Bei den Würfen kaum ein Unterschied, _SHOTS_ zu _OPPSHOTS_. Entschieden wurde es an den beiden Ringen.</remark>
    <remark cond="_LEAD_ > 0 and _HOMEADV_ = -1" priority="52">Ein Sieg im Stadion _GROUND_. Der Heimflug von _WORLD_ wird ihnen sehr kurz vorkommen.</remark>
    <remark cond="_LEAD_ > 0 and _HOMEADV_ = -1" priority="52">_TEAM_ gewinnt auswärts. Das Heimpublikum hilft jedem ein bisschen, und heute war das zu wenig.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _SHOTS_ - _OPPSHOTS_ >= 3" priority="52">_TEAM_ hatte _SHOTS_ zu _OPPSHOTS_ Würfe und spielt nur unentschieden. _OPPONENT_ sollte gehen, bevor einer nachzählt.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ >= 3" priority="52">_OPPSHOTS_ zu _SHOTS_ Würfe für _OPPONENT_. Dieses Unentschieden verdankt _TEAM_ den Blockern.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ &lt;= 2 and _SHOTS_ - _OPPSHOTS_ &lt;= 2" priority="52">_SHOTS_ zu _OPPSHOTS_ Würfe und ein Unentschieden. Gerecht, und langweiliger kann ein Ergebnis nicht sein.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _OPPSHOTS_ - _SHOTS_ &lt;= 2 and _SHOTS_ - _OPPSHOTS_ &lt;= 2" priority="52">Gleichstand nach Toren, _SHOTS_ zu _OPPSHOTS_ nach Würfen. Beide Trainer werden sagen, sie hätten mehr verdient, und keiner hat recht.</remark>
    <remark cond="_LEAD_ = 0 and _PENALTIES_ = 0 and _PLACE_ > 0 and _ROUNDSLEFT_ >= 2" priority="52">Nach dem Unentschieden steht _TEAM_ auf dem _PLACE_ Platz, _ROUNDSLEFT_ Spieltage vor Schluss. Lieder singt darüber keiner.</remark>
    <remark cond="_LEAD_ > 0" priority="50">Plus _LEAD_ für _TEAM_. Das gibt eine Zeile in der Chronik und drei Tage Schmerzen.</remark>
  </event>
</commentary>
