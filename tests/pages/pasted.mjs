// Stat blocks in each game's layout. The creatures and things in them are made up.
export const WYRM = `Cinder Wyrm
Large dragon, chaotic evil
Armor Class 17 (natural armor)
Hit Points 110 (13d10 + 39)
Speed 40 ft., fly 60 ft.
STR 19 (+4) DEX 10 (+0) CON 17 (+3) INT 8 (-1) WIS 11 (+0) CHA 13 (+1)
Damage Immunities fire
Senses darkvision 60 ft., passive Perception 14
Challenge 6 (2,300 XP)
Actions
Multiattack. The wyrm makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.
Cinder Breath (Recharge 5–6). The wyrm exhales cinders in a 30-foot cone. Each creature in that area must make a DC 14 Dexterity saving throw, taking 42 (12d6) fire damage on a failed save, or half as much damage on a successful one.`;

export const SAPPER = `Goblin Sapper
Creature 2
Small Goblin Humanoid
Perception +7; darkvision
Str +2, Dex +4, Con +1, Int +1, Wis +0, Cha +0
AC 18; Fort +6, Ref +11, Will +5
HP 28
Speed 25 feet
Melee ◆ pick +9 (fatal d10), Damage 1d6+4 piercing
Ranged ◆ fire flask +11 (range increment 20 feet, splash), Damage 1d8 fire plus 1 persistent fire and 1 fire splash`;

export const EXPORT = JSON.stringify({
  success: true,
  build: {
    name: "Ysolde",
    class: "Fighter",
    level: 12,
    keyability: "str",
    // A real export is far longer than any other field may be.
    feats: Array.from({ length: 60 }, (_, at) => [`Feat ${at}`, null, "Class Feat", 1, "standardChoice"]),
    weapons: [
      {
        name: "Glaive",
        display: "+2 Greater Striking Glaive",
        die: "d8",
        pot: 2,
        str: "greaterStriking",
        damageType: "S",
        attack: 25,
        damageBonus: 8,
      },
      { name: "Dagger", display: "Dagger", die: "d4", pot: 0, str: "", damageType: "P", attack: 23, damageBonus: 8 },
    ],
  },
});

export const HAZARD = `Falling Grate
Hazard 3
Mechanical Trap
Stealth DC 20 (trained)
AC 18; Fort +12, Ref +6
Grate Hardness 10, Grate HP 40 (BT 20); Winch Hardness 5, Winch HP 20 (BT 10); Immunities critical hits, object immunities, precision damage
Drop [reaction] Trigger A creature steps on the plate. Effect The grate falls, dealing 3d8+5 piercing damage (DC 20 basic Reflex save).`;

export const VEHICLE = `Ore Wagon
Vehicle 2
Large
Price 60 gp
Space 10 feet long, 10 feet wide, 7 feet high
Crew 1 pilot; Passengers 2
AC 13; Fort +8
Hardness 5, HP 60 (BT 30); Immunities object immunities; Weaknesses fire 5
Collision 2d8 (DC 16)`;

export const ENGINE = `Stone Thrower
Large object
Armor Class: 15
Hit Points: 90
Damage Immunities: poison, psychic
Boulder. Ranged Weapon Attack: +5 to hit, range 150/600 ft., one target. Hit: 22 (4d10) bludgeoning damage.`;
