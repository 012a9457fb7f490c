### Campaigns.

about-campaign = Lets the computer play a campaign through, many times
synopsis-campaign = zephyrus campaign [OPTIONS] [FILE]
examples-campaign = 
    zephyrus campaign
    zephyrus campaign my-campaign.ron --runs 50
help-campaign = A campaign file; by default the bundled campaign
help-journeys = How many times to play it; by default 200
campaign-takes-no-rules = a campaign’s battles have their own rules and players, so `--rule` and `--control` do not apply.
campaign-chapter = Chapter
campaign-played = Played
campaign-won = Won
campaign-rounds = Rounds
campaign-deaths = Deaths
campaign-finished = Finished with no defeat: { $finished } of { $runs } ({ $share }).
campaign = Campaign
campaign-explained = Eight battles for one band, which teach the rules one by one.
campaign-new = New campaign
campaign-battles-won = { $count ->
    [0] no battle won yet
    [one] one battle won
   *[other] { $count } battles won
}
campaign-free-undo = Let me undo anything
campaign-free-undo-explained = Otherwise an order can be taken back only until the next die is rolled. Either way, a lost battle can be tried again.
campaign-replaces = This ends the campaign that you are playing: { $name }.
campaign-damaged = The campaign’s progress could not be read, and was set aside as { $file }.
camp-band = The band
camp-spend = Spend the points for me
camp-enlist = Take on a new fighter
camp-make = Make a fighter for the roster
camp-maker = A new fighter
camp-join = Join the band
camp-name-taken = Someone in this campaign has that name.
camp-stash = Loot to hand out:
camp-put-back = Put it back with the loot
camp-fallen = Dead on the road: { $names }.
camp-points = { $points ->
    [0] No points to spend
    [one] 1 point to spend
   *[other] { $points } points to spend
}
camp-points-explained = One point buys 1% of a skill. Attack and defence are bought apart, and a ranged weapon costs double.
camp-points-won = Skill points for each: { $points }
camp-points-left = There are points still to spend.
camp-place-open = The band has room for a new fighter.
camp-loot-left = There is loot that nobody carries.
camp-attack = attack: { $weapon }
camp-defense = defence: { $weapon }
camp-defeated = The last try failed. The band is as it was before it, and the dice will be new.
camp-short-handed = The band needs three to march. Take on a new fighter.
camp-march = To battle
camp-resume = Back to the battle
camp-retreat = Retreat, and try again
camp-go-on = Go on
camp-the-end = The end
