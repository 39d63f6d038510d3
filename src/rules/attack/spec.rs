use ts_rs::TS;

use crate::dice::{D20, DamageType, Data};
use crate::error::names;
use crate::input::{Name, Read, Value, either};
use crate::model::{Ability, EffectSpec, FireSpec, Ignore, Properties, SegmentRef, Shape, Size};
use crate::rules::bonus::BonusSpec;
use crate::rules::hit::Damage;

/// An attack, a spell or an area effect.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Attack {
    /// A label, which is given back in the outcome and in the odds.
    pub name: Option<String>,
    /// A weapon, a tool, a bomb or a siege engine from `tables`. Its row fills in the fields that are left out.
    pub weapon: Option<String>,
    /// The same for a spell.
    pub spell: Option<String>,
    /// A campaign with weapons or spells of its own.
    #[ts(type = "Campaign", optional)]
    pub campaign: Option<Value>,
    /// Added to its damage. `bonus` is still the whole attack bonus.
    pub modifier: Option<i32>,
    /// Takes a versatile or two-hand weapon's larger die.
    pub two_handed: Option<bool>,
    /// A `pf2e` weapon's rune: 1 to 3 more dice, and at 2 and 3 that many deadly dice.
    pub striking: Option<u32>,
    /// Those who work a siege engine: a full crew by default.
    pub crew: Option<u32>,
    /// A spell's slot or rank: its lowest by default.
    pub level: Option<u32>,
    /// By default, the lowest that can cast the spell.
    pub caster_level: Option<u32>,
    /// A formula or a pasted line; or damage that the host has rolled, which has no dice for a critical hit to double.
    pub damage: Option<Damage>,
    /// The type of any damage that names none.
    #[serde(rename = "type")]
    pub damage_type: Option<DamageType>,
    /// Riven inflicted directly, which a Riven object takes in place of `damage`.
    pub riven: Option<u32>,
    /// A fire that lights what is combustible and not held, on a hit or a failed save.
    #[ts(type = "Omit<FireSpec, \"segment\">", optional)]
    pub ignites: Option<FireSpec>,
    /// In `pf2e`: it joins a hit, is never doubled, and lands alone on a failure that is not critical.
    pub splash: Option<Damage>,
    /// In `pf2e`: a hit deals this as each round ends, until a flat check ends it.
    pub persistent: Option<Damage>,
    /// A hit destroys an object or a segment of this size or smaller, in place of any damage.
    pub destroys: Option<Size>,
    /// Put on a Riven object that is hit.
    pub effect: Option<EffectSpec>,
    /// Added to the d20. By default, that of a pasted line, or else 0. `attack` makes the first of a full attack.
    pub bonus: Option<BonusSpec>,
    /// Hits with no d20, and is not critical unless `critical` says so.
    pub auto_hit: Option<bool>,
    pub advantage: Option<bool>,
    pub disadvantage: Option<bool>,
    /// A formula from 1 to 20 in place of the d20, such as "3d20kh".
    pub attack_die: Option<String>,
    /// Whether it suits the target. By default that goes by its `shape`, and `false` turns those rules off.
    pub tool: Option<ToolSpec>,
    /// What the weapon strikes with, for the rules of the right tool.
    pub shape: Option<Shape>,
    /// The hit points that a weapon which wears has left: 9 by default, or 4 for a light one.
    pub weapon_hp: Option<u32>,
    /// The lowest natural roll that is critical, from 2 to 20.
    pub critical_on: Option<u32>,
    /// Every hit is critical.
    pub critical: Option<bool>,
    /// Added to a critical hit, and not itself doubled.
    pub critical_damage: Option<Damage>,
    /// A pasted line's ×3. No ruleset uses it against an object, so it is ignored, with a warning.
    pub critical_multiplier: Option<u32>,
    /// Dealt on a miss, as by Graze. It meets every defence, as a hit does.
    pub miss_damage: Option<Damage>,
    pub properties: Option<Properties>,
    /// How many damage dice the weapon has, for `razing` and `forceful`. By default, as many as `damage` starts with.
    pub weapon_dice: Option<u32>,
    /// How many such attacks are made in a turn, with any multiple attack penalty. `attack` and `applyArea` make the first.
    pub count: Option<u32>,
    /// In a plan, it is made again only this many rounds after it last was.
    pub every: Option<u32>,
    /// The defence that a Riven object meets it with: `ac` by default.
    #[ts(type = "DefenseName", optional)]
    pub against: Option<Name>,
    /// It calls for this save in place of an attack roll. With `bonus` or `against` too, Riven objects are attacked.
    #[ts(type = "SaveName", optional)]
    pub save: Option<Ability>,
    /// The holder's result in that save, or a magic item's own. A success stops it wholly.
    pub saved: Option<bool>,
    /// A spell that targets only creatures.
    pub creatures_only: Option<bool>,
    /// What a spell's own text says of objects.
    pub objects: Option<Objects>,
    /// It does nothing to what is worn or carried.
    pub unattended: Option<bool>,
    /// It works only on these materials, and on a thing whose material is not stated.
    #[ts(type = "readonly string[]", optional)]
    pub materials: Option<Vec<Name>>,
    /// It reaches every segment of a structure, covered or not.
    pub every_segment: Option<bool>,
    /// The GM's leave for any spell, whatever its save, or for an attack on Will, to harm an object.
    pub allow: Option<bool>,
    /// Leaves the target 1 hit point where it would destroy it.
    pub spare: Option<bool>,
    /// A Shield Block against this attack. It meets the holder's `ac`, or hits if the holder has none.
    pub block: Option<bool>,
    pub d20: Option<D20>,
    /// The holder's d20, in an opposed roll.
    pub holder_d20: Option<u32>,
    /// Its plan's `pace` is "work".
    #[serde(rename = "#atWork")]
    #[ts(skip)]
    pub at_work: Option<bool>,
    /// The host's own damage dice, in the order in which they are thrown. The seed rolls any that remain.
    pub dice: Option<Vec<u32>>,
    pub seed: Option<u32>,
    pub data: Option<Data>,
    /// Applied to each type, rounding down: 0.5 for a save, 0 for a useless weapon.
    pub multiplier: Option<f64>,
    /// Defences that it passes by.
    pub ignore: Option<Vec<Ignore>>,
    /// It passes by a Hardness of this or less, and meets all of a higher one.
    pub ignores_hardness_up_to: Option<u32>,
    /// The index or id of the segment attacked. By default, the first that stands and can be reached.
    pub segment: Option<SegmentRef>,
}

names! {
    /// What a spell's text says of objects.
    pub enum Objects {
        /// It harms them, even where they are immune to its save.
        Harmed = "harmed",
        /// The same, but not a magic item.
        Nonmagical = "nonmagical",
        /// Its damage is only for creatures, but its `ignites` lands.
        Unharmed = "unharmed",
    }
}

either! {
    /// A suitable tool. `true` gives advantage.
    pub enum ToolSpec "tool" {
        Flag => Suitable(bool),
        Record => Gives(Tool),
    }
}

/// What a suitable tool gives.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[ts(optional_fields)]
pub struct Tool {
    pub advantage: Option<bool>,
    pub bonus: Option<i32>,
}
