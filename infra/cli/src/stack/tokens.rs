//! Local access tokens, shaped like Cognito's and signed with a key from the data folder.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use jsonwebtoken::{DecodingKey, EncodingKey, Header, Validation};
use kare_common::http::{ADMIN_GROUP, GROUPS_CLAIM};
use serde_json::{Map, Value, json};
use uuid::Uuid;

use crate::data_dir::DataDir;

const LIFETIME: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone)]
pub struct Tokens {
    key: String,
}

impl Tokens {
    pub fn of(data_dir: &DataDir) -> Self {
        Self { key: data_dir.key("tokens") }
    }

    pub fn issue(&self, user: Uuid, is_admin: bool) -> Result<String> {
        self.issue_until(user, is_admin, Timestamp::now() + LIFETIME)
    }

    pub fn issue_until(&self, user: Uuid, is_admin: bool, expiry: Timestamp) -> Result<String> {
        let groups = Vec::from_iter(is_admin.then_some(ADMIN_GROUP));
        let claims =
            json!({"sub": user, "token_use": "access", "exp": expiry.as_second(), GROUPS_CLAIM: groups});
        self.sign(&claims)
    }

    /// A player's, which also serves as their ID token.
    pub(super) fn issue_named(&self, user: Uuid, name: &str) -> Result<String> {
        let expiry = Timestamp::now() + LIFETIME;
        self.sign(&json!({"sub": user, "token_use": "access", "exp": expiry.as_second(), "name": name}))
    }

    fn sign(&self, claims: &Value) -> Result<String> {
        Ok(jsonwebtoken::encode(&Header::default(), claims, &EncodingKey::from_secret(self.key.as_bytes())?)?)
    }

    /// The claims of a token that is ours and has not expired.
    pub fn verify(&self, token: &str) -> Option<Map<String, Value>> {
        let validation = Validation { leeway: 0, ..Validation::default() };
        let key = DecodingKey::from_secret(self.key.as_bytes()).ok()?;
        Some(jsonwebtoken::decode(token, &key, &validation).ok()?.claims)
    }
}
