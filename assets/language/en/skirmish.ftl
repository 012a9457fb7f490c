### Made-up fights.

about-skirmish = Makes up a balanced fight, and prints it as a scenario
synopsis-skirmish = zephyrus skirmish [OPTIONS]
examples-skirmish = 
    zephyrus skirmish --seed 7 --out fight.ron
    zephyrus skirmish --fighters 2 --difficulty hard
help-fighters = How many fight on the player’s side, from 1 to 12; by default 4
help-difficulty = How hard it is for the player’s side; by default fair
skirmish = Skirmish
skirmish-party = Company
skirmish-stopped = stopped before the fight was balanced.
challenge-easy = Easy
challenge-fair = Fair
challenge-hard = Hard
site-forest-road = Forest road
site-village = Village
site-ruin = Ruin
site-cave = Cave
site-ship = Ship
site-inn = Inn
host-bandits = Bandits
host-pirates = Pirates
host-deserters = Deserters
host-goblins = Goblins
host-undead = Undead
host-beasts = Beasts
skirmish-title = { $host } { $site ->
    [forest-road] at the Bridge
    [village] in the Village
    [ruin] in the Ruined Temple
    [cave] under the Hill
    [ship] Alongside
   *[inn] at the Inn
}
skirmish-host = { $host ->
    [bandits] A gang that has robbed three caravans this month is waiting
    [pirates] A crew with a price on every head is waiting
    [deserters] Soldiers who have not been paid since spring are waiting
    [goblins] A goblin war party, drunk on its luck, is waiting
    [undead] The dead have got up, and are waiting
   *[beasts] Hunger has driven a pack out of the hills, and it is waiting
} { $site ->
    [forest-road] across the river.
    [village] at the far end of the street.
    [ruin] among the pillars.
    [cave] in the deepest chamber.
    [ship] on the other deck.
   *[inn] in the taproom.
}
skirmish-site = { $site ->
    [forest-road] The bridge is two abreast, and the ford is a long way round.
    [village] A fence closes the street but for its gate, and lanes run behind the houses.
    [ruin] The great door is narrow, but the walls are breached on both sides.
    [cave] The straight way is the widest; the side tunnels take one at a time.
    [ship] Only the gangplanks join the two ships.
   *[inn] One fighter can hold the front door, but there are others.
}
objective-hunt = Bring down their leader, and the rest will scatter.
objective-escort = Your merchant has to get through, and cannot outrun anybody: clear the way, and keep him alive.
objective-seize = Whichever side has the marked ground to itself for three rounds has won.
objective-endure = They are too many, and more are coming. Find a place that you can hold until help arrives.
skirmish-explained = A new map, a new enemy and a goal, as hard as you like.
skirmish-challenge = Difficulty
skirmish-fighters = Your fighters
skirmish-place = Place
skirmish-anywhere = Anywhere
skirmish-balancing = Weighing the sides…
deployment = Deployment
deployment-hint = Drag your fighters about the marked ground, or click one and then a cell. A right click turns the chosen one.
deployment-back = Back
