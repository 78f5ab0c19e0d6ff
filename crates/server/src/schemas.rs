//! Values of the rules and the engine, as the API and the database hold them: by their ids.

use mekong_engine::Level;
use mekong_rules::{Family, RuleSet};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

fn one_of(ids: impl IntoIterator<Item = &'static str>) -> RefOr<Schema> {
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(ids)).into()
}

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(pub RuleSet);

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        String::deserialize(deserializer)?.parse().map(Variant).map_err(D::Error::custom)
    }
}

impl sqlx::Type<Any> for Variant {
    fn type_info() -> sqlx::any::AnyTypeInfo {
        <String as sqlx::Type<Any>>::type_info()
    }
}

impl Decode<'_, Any> for Variant {
    fn decode(value: sqlx::any::AnyValueRef<'_>) -> Result<Variant, BoxDynError> {
        Ok(Variant(<String as Decode<Any>>::decode(value)?.parse()?))
    }
}

impl ToSchema for Variant {}

impl PartialSchema for Variant {
    fn schema() -> RefOr<Schema> {
        one_of(RuleSet::all().map(RuleSet::id))
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason(pub mekong_rules::Reason);

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl<'de> Deserialize<'de> for Reason {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Reason, D::Error> {
        let id = String::deserialize(deserializer)?;
        let known = mekong_rules::Reason::ALL.iter().find(|reason| reason.id() == id);
        known.copied().map(Reason).ok_or_else(|| D::Error::custom(format!("unknown reason '{id}'")))
    }
}

impl ToSchema for Reason {}

impl PartialSchema for Reason {
    fn schema() -> RefOr<Schema> {
        one_of(mekong_rules::Reason::ALL.iter().map(|reason| reason.id()))
    }
}

/// Describes a string that is a ranked level's id.
pub struct LevelId;

impl ToSchema for LevelId {
    fn name() -> std::borrow::Cow<'static, str> {
        "Level".into()
    }
}

impl PartialSchema for LevelId {
    fn schema() -> RefOr<Schema> {
        one_of(Level::ALL.iter().map(|level| level.id()))
    }
}

/// Describes a string that is a game's id.
pub fn family() -> RefOr<Schema> {
    one_of(Family::ALL.map(Family::id))
}

/// Describes an object with a number for each ranked level.
pub fn count_by_level() -> ObjectBuilder {
    let add = |object: ObjectBuilder, level: &Level| object.property(level.id(), i64::schema()).required(level.id());
    Level::ALL.iter().fold(ObjectBuilder::new(), add)
}
