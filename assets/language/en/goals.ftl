### Goals, arrivals and morale.

goals = Goals
goal-marked-area = the marked ground
goal-cell = the cell { $cell }
goal-area = the ground from { $first } to { $last }
goal-escort = Bring { $who } to { $area }
goal-reach = Bring anyone to { $area }
goal-fell = Fell { $who }
goal-survive = Last to the end of round { $rounds }
goal-hold = { $rounds ->
    [one] End a round alone on { $area }
   *[other] Hold { $area } for { $rounds } rounds in a row
}
goal-or-last = Any side also wins by being the last standing.
goal-away = { $metres } to go
goal-so-far = { $done } of { $all }
goal-met-escort = { $who } has got through.
goal-met-reach = { $side }: someone has got through.
goal-met-fell = With { $who } out of the fight, the matter is settled.
goal-met-survive = { $side }: still standing at the end of round { $rounds }.
goal-met-hold = { $rounds ->
    [one] { $side }: the ground is taken.
   *[other] { $side }: the ground has been held for { $rounds } rounds.
}
goal-last-standing = Nobody else is left to fight.
goal-arrivals = Round { $round }: { $count } more
story-arrives = { $who } joins the fight.
story-keeps-heart = { $who } fights on.
story-loses-heart = { $who } loses heart.
story-yields = { $who } yields.
state-yielded = yielded
explain-state-yielded = It has lost heart, and is out of the fight.
health-destroyed = destroyed
health-scratched = scratched
health-nearly-down = nearly down
edit-add-goal = Goal
edit-goal-reach = Reach an area
edit-goal-fell = Fell someone
edit-goal-survive = Survive
edit-goal-hold = Hold an area
edit-goal-anyone = Anyone of the side
lab-hint-area = Drag across the board to mark the area.
edit-arrives = Arrives in round
