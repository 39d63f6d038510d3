//! What a token means to the grammar, in any language.

/// The part that a word, a number or a mark plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sense {
    /// A word that plays no part of its own, though a table may give it a name.
    Other,
    /// Past either end of the text.
    End,
    Number,
    Dice,
    /// The die of "deadly d8".
    TraitDie,
    /// Anything in square brackets.
    Label,
    Add,
    Minus,
    Times,
    Slash,
    Open,
    Close,
    Comma,
    Semicolon,
    Colon,
    Stop,
    /// Any other mark.
    Mark,
    /// A word that says nothing by itself.
    Filler,
    /// What may stand between an amount and its type.
    Of,
    Takes,
    Plus,
    And,
    Or,
    Extra,
    Instead,
    If,
    /// A shape that a creature takes, which is a condition.
    Form,
    Later,
    Persistent,
    Damage,
    Effect,
    Attack,
    ToHit,
    Hit,
    Melee,
    Ranged,
    /// What makes the number before it a distance or a time.
    Unit,
    /// How often an action can be taken, or what it costs.
    Recharge,
    Count,
    Function,
    Save,
    Dc,
    Ability,
    Basic,
    Half,
    Failure,
    Success,
    /// What makes a DC something other than a save's.
    Check,
    Type,
    Property,
    /// A phrase that gives the siege trait wherever it stands.
    Siege,
    Nonmagical,
    Stat,
    List,
    /// A word for several damage types.
    Group,
    Except,
    Size,
    /// What every object with Hardness is immune to anyway.
    Innate,
    /// What only a whole creature's stat block has.
    Creature,
}

/// Words and phrases of one sense, parted by `|`. A row opens with its name and a colon, unless its first
/// word names what they all stand for.
/// Where two rows list a word, the later gives its sense.
pub(super) type Table = &'static [(Sense, &'static str)];
