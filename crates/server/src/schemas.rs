//! The values that some strings of the API may take, for the OpenAPI document.

use mekong_engine::Level;
use mekong_rules::{Color, RuleSet};
use utoipa::openapi::{Object, ObjectBuilder, Type};

fn one_of(ids: impl IntoIterator<Item = &'static str>) -> Object {
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(ids)).build()
}

pub fn variant() -> Object {
    one_of(RuleSet::all().map(RuleSet::id))
}

pub fn level() -> Object {
    one_of(Level::ALL.iter().map(|level| level.id()))
}

pub fn color() -> Object {
    one_of(Color::ALL.map(Color::id))
}
