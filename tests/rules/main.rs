//! The rules, natively. Input is written as JSON, as a host writes it, and each test's name states a rule.

#[macro_use]
mod support;

mod advise;
mod any;
mod areas;
mod arms;
mod attacks;
mod campaigns;
mod defaults;
mod dice;
mod distributions;
mod edits;
mod effects;
mod fields;
mod fire;
mod golden;
mod hardness;
mod hit_point_tables;
mod hits;
mod input;
mod manual;
mod materials;
mod odds;
mod optimum;
mod party;
mod plans;
mod players;
mod properties;
mod reading;
mod real_attacks;
mod riven;
mod ruin;
mod scenes;
mod segments;
mod sieges;
mod stored;
mod structures;
mod tune;
mod warnings;
