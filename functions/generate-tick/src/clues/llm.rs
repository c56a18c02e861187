//! Any OpenAI-compatible chat endpoint.

use std::time::{Duration, Instant};

use kare_crossword::clue;
use serde::Deserialize;
use serde_json::{Value, json};

use super::service::{Service, Unavailable};
use super::{LlmSettings, SettingsError};

const INSTRUCTIONS: &str = "Gazete kare bulmacaları için ipucu yazıyorsun. Kullanıcının iletisi tek bir Türkçe sözcüktür. \
    En yaygın anlamı için en çok sekiz sözcüklük, tek satırlık bir ipucu yaz. Sözcüğü ya da kökünü kullanma, \
    açıklama ekleme. Sözcüğü bilmiyorsan yalnızca BİLMİYORUM yaz.";

/// Words that show a reply to be about the task, and no clue.
const NOT_A_CLUE: [&str; 8] =
    ["BİLMİYORUM", "ÜZGÜNÜM", "MAALESEF", "ELBETTE", "İPUCU", "SORRY", "CANNOT", "CLUE"];

pub struct Llm {
    service: Service,
    settings: LlmSettings,
}

#[derive(Deserialize)]
struct Reply {
    choices: Vec<Value>,
    #[serde(default)]
    error: Value,
}

impl Llm {
    pub fn new(mut settings: LlmSettings, timeout: Duration) -> Result<Self, SettingsError> {
        let base = settings.url.path().trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
        settings.url.set_path(&format!("{base}/chat/completions"));
        Ok(Self { service: Service::new("LLM", None, timeout)?, settings })
    }

    /// `word` holds nothing but the 29 letters, and is a message of its own.
    pub async fn clue(&self, word: &str, deadline: Instant) -> Result<Option<String>, Unavailable> {
        let LlmSettings { url, model, key } = &self.settings;
        let messages =
            json!([{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": word}]);
        let mut request =
            self.service.client.post(url.clone()).json(&json!({"model": model, "messages": messages}));
        if let Some(key) = key {
            request = request.bearer_auth(key);
        }
        let Reply { choices, error } = self.service.call(request, deadline).await?;
        let Some(choice) = choices.first().filter(|choice| error.is_null() && choice["error"].is_null())
        else {
            return Err(self.service.failed("the reply is an error, or has no choice"));
        };
        match choice["finish_reason"].as_str() {
            Some("error") => Err(self.service.failed("the model failed before it finished")),
            // The filter stopped this one reply, so the other words are still asked.
            Some("content_filter") => Err(Unavailable),
            Some("length" | "model_length") => Ok(None),
            _ => Ok(read_clue(word, &text_of(&choice["message"]["content"]))),
        }
    }
}

/// `content` is a string, or a list of chunks in which a model's reasoning has a type of its own.
fn text_of(content: &Value) -> String {
    match content.as_array() {
        Some(chunks) => chunks
            .iter()
            .filter(|chunk| chunk["type"] == "text")
            .filter_map(|chunk| chunk["text"].as_str())
            .collect(),
        None => content.as_str().unwrap_or_default().to_owned(),
    }
}

fn read_clue(word: &str, reply: &str) -> Option<String> {
    let reply = reply.rsplit("</think>").next()?.replace(['*', '`'], "");
    let line = reply.trim().trim_start_matches("İpucu:").trim_matches([' ', '"', '“', '”']);
    let is_about_task = kare_turkish::tokens(line).iter().any(|token| NOT_A_CLUE.contains(&token.as_str()));
    let is_short = !line.contains('\n') && clue::word_count(line) <= clue::MAX_WORDS;
    clue::Sense::read(word, line).filter(|_| is_short && !is_about_task).map(|sense| sense.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_unwrapped() {
        for reply in ["Baca kuşu", "**İpucu:** \"baca kuşu.\"\n", "<think>LEYLEK bir kuş</think>\nBaca kuşu"]
        {
            assert_eq!(read_clue("LEYLEK", reply).as_deref(), Some("Baca kuşu"), "{reply}");
        }
    }

    #[test]
    fn a_rambling_leaking_or_refusing_reply_is_no_clue() {
        let rambling = "Uzun bacaklı, kırmızı gagalı, bacalara yuva yapan bir göçmen kuş";
        for reply in
            [rambling, "Baca kuşu\nBaşka ister misiniz?", "Leyleğin değil leylekin adı", "BİLMİYORUM.", ""]
        {
            assert_eq!(read_clue("LEYLEK", reply), None, "{reply}");
        }
    }
}
