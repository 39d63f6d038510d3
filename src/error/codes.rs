//! Why a call was refused: a broad code, and the reason under it. Their sentences are in the catalogue.

use super::names::names;

names! {
    /// Why a call was refused.
    pub enum ErrorCode {
        UnknownField = "unknown-field",
        MissingField = "missing-field",
        WrongType = "wrong-type",
        InvalidValue = "invalid-value",
        UnknownName = "unknown-name",
        AmbiguousName = "ambiguous-name",
        WrongMechanic = "wrong-mechanic",
        WrongKind = "wrong-kind",
        NotDamage = "not-damage",
        BadFormula = "bad-formula",
        MissingData = "missing-data",
        Limit = "limit",
        Unsupported = "unsupported",
        NewerFormat = "newer-format",
        Unreadable = "unreadable",
        NotReady = "not-ready",
        LoadFailed = "load-failed",
    }
}

/// Declares each reason under its code.
macro_rules! reasons {
    ($($code:ident { $($reason:ident = $name:literal,)+ })+) => {
        names! {
            /// What exactly was wrong. Its sentence is `error.` and its name, in the catalogue.
            pub enum ErrorReason { $($($reason = $name,)+)+ }
        }

        impl ErrorReason {
            pub fn code(self) -> ErrorCode {
                match self {
                    $($(Self::$reason)|+ => ErrorCode::$code,)+
                }
            }
        }
    };
}

reasons! {
    UnknownField {
        UnknownField = "unknown-field",
    }
    MissingField {
        NeedsWeapon = "needs-weapon",
        NeedsSpell = "needs-spell",
        NeedsOpposed = "needs-opposed",
        Required = "required",
        NotATarget = "not-a-target",
        NeedsOutcome = "needs-outcome",
        NeedsHitDamage = "needs-hit-damage",
        NeedsAttackDamage = "needs-attack-damage",
        NeedsRepairAmount = "needs-repair-amount",
        NeedsBreakDc = "needs-break-dc",
        NeedsAttacks = "needs-attacks",
        NeedsParty = "needs-party",
        NeedsAction = "needs-action",
        NeedsAttacksOrForce = "needs-attacks-or-force",
        WhichSegment = "which-segment",
        NeedsEffectName = "needs-effect-name",
        WhichEffect = "which-effect",
        NeedsHolderSave = "needs-holder-save",
        NeedsHardness = "needs-hardness",
        NeedsDurability = "needs-durability",
        NeedsAbility = "needs-ability",
        NeedsDexterityCheck = "needs-dexterity-check",
        NeedsFireDamage = "needs-fire-damage",
        NeedsAc = "needs-ac",
        NeedsSize = "needs-size",
        NeedsHp = "needs-hp",
        NeedsMaterial = "needs-material",
        NeedsCheck = "needs-check",
        NeedsSaveChance = "needs-save-chance",
        NeedsCriticalDamage = "needs-critical-damage",
        NeedsTraitDie = "needs-trait-die",
        WouldDestroy = "would-destroy",
    }
    WrongType {
        WrongType = "wrong-type",
    }
    InvalidValue {
        WeaponAndSpell = "weapon-and-spell",
        LevelTooLow = "level-too-low",
        NoCrew = "no-crew",
        CrewTooSmall = "crew-too-small",
        BadAttackDie = "bad-attack-die",
        AttackDieAndAdvantage = "attack-die-and-advantage",
        OneTypeOfPersistent = "one-type-of-persistent",
        MixedRulesets = "mixed-rulesets",
        OnlyInAttack = "only-in-attack",
        FireAtWork = "fire-at-work",
        SpellMends = "spell-mends",
        SpellDoesNotMend = "spell-does-not-mend",
        WrongNumber = "wrong-number",
        OutOfRange = "out-of-range",
        BlankName = "blank-name",
        NotJson = "not-json",
        FormatZero = "format-zero",
        OtherKind = "other-kind",
        NormalAndTreated = "normal-and-treated",
        HardnessByType = "hardness-by-type",
        NegativeMultiplier = "negative-multiplier",
        UnnamedDefense = "unnamed-defense",
        RepeatedDefense = "repeated-defense",
        LikeWithoutMaterial = "like-without-material",
        NoSegments = "no-segments",
        NoSuchSegment = "no-such-segment",
        RepeatedSegment = "repeated-segment",
        RepeatedId = "repeated-id",
        RepeatedName = "repeated-name",
        NoSuchNeighbour = "no-such-neighbour",
        BadFallsAfter = "bad-falls-after",
        BehindNothing = "behind-nothing",
        BehindUnprotective = "behind-unprotective",
        BehindItself = "behind-itself",
        SegmentRuleset = "segment-ruleset",
        HeldSegment = "held-segment",
        NoRounds = "no-rounds",
        NoGoal = "no-goal",
        BadD20 = "bad-d20",
        ImpossibleFace = "impossible-face",
        SpareDice = "spare-dice",
        BelongsOnEntry = "belongs-on-entry",
        AttacksAndParty = "attacks-and-party",
        ActionsAndAttacks = "actions-and-attacks",
        AttacksAndForce = "attacks-and-force",
        DiceInOdds = "dice-in-odds",
        StateOfAnother = "state-of-another",
        NotFireDamage = "not-fire-damage",
        CannotBeBurning = "cannot-be-burning",
        ZeroMaxHp = "zero-max-hp",
        ZeroHp = "zero-hp",
        HpAboveMax = "hp-above-max",
        BadThreshold = "bad-threshold",
        BadInches = "bad-inches",
        ThicknessInInches = "thickness-in-inches",
        ThicknessByName = "thickness-by-name",
        NoSuchThickness = "no-such-thickness",
        ThicknessOfNothing = "thickness-of-nothing",
        BrokenWhenWhole = "broken-when-whole",
        RepeatedType = "repeated-type",
        ResistsProperty = "resists-property",
        HpAlreadyStated = "hp-already-stated",
        SegmentTooSmall = "segment-too-small",
        PartTooLarge = "part-too-large",
        NoSaveEnds = "no-save-ends",
        RepeatedEffect = "repeated-effect",
        WouldFell = "would-fell",
        WouldRaise = "would-raise",
        DiceInHit = "dice-in-hit",
        D20InBonus = "d20-in-bonus",
        BadChance = "bad-chance",
        SpecAndFields = "spec-and-fields",
    }
    UnknownName {
        UnknownWeapon = "unknown-weapon",
        UnknownSpell = "unknown-spell",
        UnknownName = "unknown-name",
        UnknownType = "unknown-type",
        UnknownMaterial = "unknown-material",
        UnknownLike = "unknown-like",
        UnknownPreset = "unknown-preset",
        UnknownSegment = "unknown-segment",
        UnknownAction = "unknown-action",
        UnknownEffect = "unknown-effect",
        UnknownDefense = "unknown-defense",
    }
    AmbiguousName {
        SoftOrHard = "soft-or-hard",
    }
    WrongMechanic {
        OnlyInPf2e = "only-in-pf2e",
        NoWorkPace = "no-work-pace",
        OnlyShields = "only-shields",
        OtherFamily = "other-family",
        ForeignField = "foreign-field",
        NeverBroken = "never-broken",
        ForeignFigure = "foreign-figure",
        RivenOnly = "riven-only",
        CannotBlock = "cannot-block",
        NoEnhancement = "no-enhancement",
        KeepsNoEffects = "keeps-no-effects",
        HasNoFire = "has-no-fire",
        TakesNoDemolition = "takes-no-demolition",
        UseDemolish = "use-demolish",
        NotInDemolition = "not-in-demolition",
    }
    WrongKind {
        TooLargeToDestroy = "too-large-to-destroy",
        StructurePreset = "structure-preset",
        HeldStructure = "held-structure",
        ColossalObject = "colossal-object",
        StructureField = "structure-field",
    }
    NotDamage {
        Healing = "healing",
    }
    BadFormula {
        ExpectedTerm = "expected-term",
        ExpectedOperator = "expected-operator",
        ExpectedNumber = "expected-number",
        ExpectedFaces = "expected-faces",
        ExpectedComparison = "expected-comparison",
        Unclosed = "unclosed",
        NotAType = "not-a-type",
        MixedTypes = "mixed-types",
        AverageOrProduct = "average-or-product",
        ExplodeOrMultiply = "explode-or-multiply",
        CompoundExplosion = "compound-explosion",
        PoolModifier = "pool-modifier",
        AmbiguousTimes = "ambiguous-times",
        NoDamage = "no-damage",
        EmptyEnricher = "empty-enricher",
        NoStats = "no-stats",
        UnevenRow = "uneven-row",
        FoundryJson = "foundry-json",
        OwnJson = "own-json",
        OtherJson = "other-json",
        BrokenJson = "broken-json",
        ThreatRange = "threat-range",
        DropOrAdd = "drop-or-add",
        ThousandsOrDecimal = "thousands-or-decimal",
        TooManyDecimals = "too-many-decimals",
        FractionalFaces = "fractional-faces",
        NoFaces = "no-faces",
        NegativeDice = "negative-dice",
        EndlessDice = "endless-dice",
        DivisionByZero = "division-by-zero",
    }
    MissingData {
        MissingData = "missing-data",
        DataInFire = "data-in-fire",
    }
    Limit {
        NumberTooLarge = "number-too-large",
        FormulaTooLarge = "formula-too-large",
        ResultTooLarge = "result-too-large",
        TooManyPoints = "too-many-points",
        FigureTooLarge = "figure-too-large",
        MultiplierTooLarge = "multiplier-too-large",
        TooManyParts = "too-many-parts",
        TooManyEntries = "too-many-entries",
        TooManySegments = "too-many-segments",
        TooMuchHomebrew = "too-much-homebrew",
        ListTooLong = "list-too-long",
        NameTooLong = "name-too-long",
        TextTooLong = "text-too-long",
        PastedTooLong = "pasted-too-long",
        FireTooLong = "fire-too-long",
        TooManyKeys = "too-many-keys",
        TooManyDice = "too-many-dice",
        TooManyFaces = "too-many-faces",
        NestedTooDeep = "nested-too-deep",
        TooManyRounds = "too-many-rounds",
        TooManyActions = "too-many-actions",
        ScheduleTooLong = "schedule-too-long",
        TooManyAttacks = "too-many-attacks",
        TooManyHitPoints = "too-many-hit-points",
        TooLarge = "too-large",
        TooMuchWork = "too-much-work",
    }
    Unsupported {
        NotInCore = "not-in-core",
    }
    NewerFormat {
        NewerFormat = "newer-format",
    }
    Unreadable {
        Unreadable = "unreadable",
    }
    NotReady {
        NotReady = "not-ready",
    }
    LoadFailed {
        LoadFailed = "load-failed",
    }
}
