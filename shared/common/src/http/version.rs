//! Versions of what admins edit. One is a hash of the content, so no writer can forget to raise it.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Problem;

pub fn version_of(content: &impl Serialize) -> String {
    hex::encode(&Sha256::digest(serde_json::to_vec(content).unwrap_or_default())[..8])
}

/// Refuses an edit that was made while looking at something else. One that changes nothing is a retry.
pub fn require_version(seen: Option<&str>, before: &str, after: &str) -> Result<(), Problem> {
    if seen.is_none_or(|seen| seen == before) || before == after { Ok(()) } else { Err(Problem::StaleEdit) }
}
