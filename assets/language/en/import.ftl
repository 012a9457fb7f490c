### Reading stat blocks.

about-import = Turns Daemon stat blocks into fighters for a scenario
synopsis-import = zephyrus import [OPTIONS] <FILE>
examples-import =
    zephyrus import guards.txt
    zephyrus import guards.txt --json
help-blocks = A text file with one or more stat blocks

fault-no-stat-block = no stat block was found in this text. One has attributes with their values, such as `CON 12, STR 14, DEX 11, AGI 10`.
fault-empty-stat-blocks = this is empty, so there is no stat block in it.

import-nameless = Fighter
import-quote = Line { $line }: “{ $text }”

## Left out

import-not-understood = { $quote } was not understood, and is left out.
import-unused = { $quote } is not a figure that a fighter can have, and is left out.
import-skipped-block = The block at line { $line } is left out: { $why }
import-no-weapon-for = { $quote } has no weapon to go with, and is left out.
import-throwing-skill = { $quote } is unused: a weapon is thrown at its own attack value.
import-own-damage = { $quote } has a damage or a range, which is unused: the rules give this skill its own.
import-repeated = { $quote } differs from an earlier value, which stands.

## Guessed

import-middle = { $quote } is a range, and its middle was taken.
import-mean = { $quote } is dice, and their mean of { $value } was taken.
import-unlikely = { $quote } has an unlikely figure. It was kept, but check it.
import-flat-damage = { $quote } has a fixed damage. Damage is always rolled, so it is { $dice }.
import-guessed-poison = { $quote } does not give all of a poison’s figures. It was read as { $dice } a round, for { $rounds }.
import-armor = { $quote } is worn, so its penalties come off the printed DEX and AGI. If those are final, remove `armor`.
import-guessed-figure = { $quote } was read as { $value }, which is a guess.
import-guessed-name = { $quote } was taken for the name, though another line could be.
import-renamed = The name “{ $name }” was taken, so a number was added.
import-guessed-damage = { $weapon } has no damage, and is not in the armoury. { $dice } is a guess.
import-guessed-range = { $weapon } has one distance, taken for both its normal and its maximum range.

## Left at a default

import-no-name = No name was found.
import-defaults = Not found, and left at the default: { $figures }.
import-default-attribute = { $name } 10
import-default-hp = hit points (HP) by the formula
import-default-ip = IP 0
import-default-attacks = 1 attack
import-no-weapons = No weapon was found, so it fights with Brawl at its DEX.
import-no-skill = { $weapon } has no attack value, and is used at DEX.
import-no-defense = { $weapon } has one value, taken for the attack. Its defence is 0.
import-no-brawl-defense = { $quote } has no defence value, which is left at DEX.
import-no-range = { $weapon } has no range, and { $normal }/{ $maximum } m is a guess.
import-armoury-damage = { $weapon } has no damage, and takes the armoury’s.
import-armoury-range = { $weapon } has no range, and takes the armoury’s.
