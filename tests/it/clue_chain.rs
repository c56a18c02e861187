//! Definition, then Wiktionary, then the LLM, against loopback servers that answer as they do.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::Query;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use flate2::Compression;
use flate2::write::GzEncoder;
use kare_contracts::{Level, Profile};
use kare_generate_tick::{ClueSettings, Generator, LlmSettings, Order, Outcome, WiktionarySettings};
use kare_tests::{World, assert_good_level, serve};
use serde_json::{Value, json};

use crate::fixtures::{BUNDLED, answers, bundled_tier, text};

#[derive(Clone, Copy, PartialEq)]
enum Acts {
    Well,
    /// Wiktionary: the word's page redirects to the one with its senses.
    Redirects,
    /// Wiktionary: the page is missing. The LLM: it rambles or gives the answer away.
    HasNoClue,
    /// Wiktionary: only the capitalised title has a page.
    KnowsOnlyNames,
    /// The LLM: its content is a list of reasoning and text.
    SendsChunks,
    /// The LLM: a good clue, with this `finish_reason`.
    FinishesWith(&'static str),
    ErrorIn200,
    TooManyRequests,
    Hangs,
}

type Asked = Arc<Mutex<Vec<String>>>;

fn true_clue(word: &str) -> String {
    BUNDLED[BUNDLED.find(&kare_turkish::upper(word)).unwrap()].clue.clone().unwrap()
}

async fn misbehave(acts: Acts) -> Option<Response> {
    match acts {
        Acts::ErrorIn200 => Some(Json(json!({"error": {"code": "internal_api_error"}})).into_response()),
        Acts::TooManyRequests => {
            Some((StatusCode::TOO_MANY_REQUESTS, [("retry-after", "3600")]).into_response())
        }
        Acts::Hangs => std::future::pending().await,
        _ => None,
    }
}

fn gzipped(reply: &Value) -> Response {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(reply.to_string().as_bytes()).unwrap();
    ([("content-encoding", "gzip")], encoder.finish().unwrap()).into_response()
}

async fn wiktionary(acts: Acts) -> (WiktionarySettings, Asked) {
    let asked = Asked::default();
    let log = asked.clone();
    let answer = async move |headers: HeaderMap, Query(query): Query<HashMap<String, String>>| {
        assert!(headers["user-agent"].to_str().unwrap().contains("ops@example.org"));
        assert_eq!([&query["prop"], &query["redirects"], &query["formatversion"]], ["revisions", "1", "2"]);
        log.lock().unwrap().push(query["titles"].clone());
        let titles: Vec<&str> = query["titles"].split('|').collect();
        assert!(titles.len() <= 50);
        assert_eq!(query["maxlag"], "5");
        assert!(headers["accept-encoding"].to_str().unwrap().contains("gzip"));
        let target =
            |title: &str| if acts == Acts::Redirects { format!("{title} (ad)") } else { title.to_owned() };
        let page = |title: &&str| {
            let plain = kare_turkish::lower(&kare_turkish::fold(title)).replace(' ', "");
            let known = if acts == Acts::KnowsOnlyNames { kare_turkish::capitalise(&plain) } else { plain };
            if acts == Acts::HasNoClue || *title != known {
                return json!({"ns": 0, "title": target(title), "missing": true});
            }
            let content = format!(
                "==Türkçe==\n===Ad===\n# [[{title}]] olan\n# {{{{t|dil=tr}}}} ''{}''\n#: Örnek",
                true_clue(title)
            );
            json!({"title": target(title), "revisions": [{"slots": {"main": {"content": content}}}]})
        };
        let redirects = titles
            .iter()
            .filter(|_| acts == Acts::Redirects)
            .map(|title| json!({"from": title, "to": target(title)}));
        let reply = json!({"query": {"redirects": Value::from_iter(redirects), "pages": Value::from_iter(titles.iter().map(page))}});
        misbehave(acts).await.unwrap_or(gzipped(&reply))
    };
    let url = serve(Router::new().route("/w/api.php", get(answer))).await;
    (
        WiktionarySettings {
            api_url: format!("{url}/w/api.php").parse().unwrap(),
            contact: "ops@example.org".into(),
        },
        asked,
    )
}

async fn llm(acts: Acts) -> (LlmSettings, Asked) {
    let asked = Asked::default();
    let log = asked.clone();
    let answer = async move |headers: HeaderMap, Json(request): Json<Value>| {
        assert_eq!(
            (headers["authorization"].to_str().unwrap(), text(&request["model"])),
            ("Bearer key", "small")
        );
        let word = text(&request["messages"][1]["content"]);
        log.lock().unwrap().push(word.to_owned());
        let content = match acts {
            Acts::HasNoClue if word.len().is_multiple_of(2) => format!("Kısaca {word}"),
            Acts::HasNoClue => {
                "Şöyle uzun uzun anlatmak gerekirse pek çok şey söylenebilir ama kısası yok".to_owned()
            }
            _ => format!("\"{}\"\n", true_clue(word)),
        };
        let content = match acts {
            Acts::SendsChunks => json!([
                {"type": "thinking", "thinking": [{"type": "text", "text": word}]},
                {"type": "text", "text": content},
            ]),
            _ => json!(content),
        };
        let finish_reason = if let Acts::FinishesWith(reason) = acts { reason } else { "stop" };
        let reply = json!({"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}]});
        misbehave(acts).await.unwrap_or(Json(reply).into_response())
    };
    let url = serve(Router::new().route("/v1/chat/completions", post(answer))).await;
    (
        LlmSettings {
            url: format!("{url}/v1").parse().unwrap(),
            model: "small".into(),
            key: Some("key".into()),
        },
        asked,
    )
}

struct Chain {
    world: World,
    generator: Generator,
    asked: [Asked; 2],
}

impl Chain {
    /// The words that `unclued` selects lose their clues; the others count as having definitions.
    async fn new(unclued: &str, wiktionary_acts: Acts, llm_acts: Acts) -> Self {
        let (world, wiktionary, llm) =
            (World::with_words().await, wiktionary(wiktionary_acts).await, llm(llm_acts).await);
        let sql = format!(
            "update words set clue_source = 'definition'; update words set definition = null, clue_source = null where {unclued}"
        );
        world.database.owner().await.run(&sql).await;
        let timeout =
            Duration::from_secs(if [wiktionary_acts, llm_acts].contains(&Acts::Hangs) { 3 } else { 30 });
        let generator =
            world.generator(ClueSettings { wiktionary: Some(wiktionary.0), llm: Some(llm.0), timeout });
        Self { world, generator, asked: [wiktionary.1, llm.1] }
    }

    async fn tick(&self) -> Level {
        let Outcome::Made(level) = self.generator.tick(Order::unscheduled(None)).await.unwrap() else {
            panic!("no level")
        };
        assert_good_level(&level.content, &Profile::standard(level.difficulty), &bundled_tier);
        *level
    }

    async fn sources_used(&self) -> Vec<String> {
        self.world
            .database
            .owner()
            .await
            .run("select distinct clue_source from words join level_words on word_id = id order by 1")
            .await
    }

    async fn remembered_misses(&self) -> usize {
        self.world
            .database
            .owner()
            .await
            .count("words where definition is null and clue_sought_at is not null")
            .await
    }

    fn asked(&self) -> [Vec<String>; 2] {
        self.asked.clone().map(|asked| asked.lock().unwrap().clone())
    }
}

/// Every level has a word of five letters, and can do without these.
const SOME: &str = "length = 5 and word !~ '^[AKS]' or length > 5 and word ~ '^[AK]'";

#[tokio::test]
async fn without_a_source_a_word_without_a_clue_is_no_candidate() {
    let world = World::with_words().await;
    world.database.owner().await.run("update words set definition = null where word like 'A%'").await;
    assert!(!answers(&world.tick().await).iter().any(|answer| answer.starts_with('A')));
}

#[tokio::test]
async fn wiktionary_clues_are_kept_credited_and_asked_for_only_where_a_definition_is_missing() {
    for acts in [Acts::Well, Acts::Redirects, Acts::KnowsOnlyNames] {
        let chain = Chain::new("length <> 4", acts, Acts::HasNoClue).await;
        let level = chain.tick().await;
        assert!(chain.sources_used().await.contains(&"wiktionary".to_owned()));
        assert!(level.content.credits[0].contains("CC BY-SA"));
        assert!(
            chain.asked()[0]
                .iter()
                .flat_map(|titles| titles.split('|'))
                .all(|title| title.chars().count() != 4)
        );

        chain
            .world
            .admin
            .post(&format!("/admin/levels/{}/review", level.id), json!({"review_status": "approved"}))
            .await
            .is(200);
        assert_eq!(
            chain.world.guest.get(&format!("/api/levels/{}", level.id)).await.is(200)["level"]["credits"],
            json!(level.content.credits)
        );
    }
}

#[tokio::test]
async fn the_llm_steps_in_however_wiktionary_fails() {
    for acts in [Acts::HasNoClue, Acts::ErrorIn200, Acts::TooManyRequests, Acts::Hangs] {
        let chain = Chain::new("true", acts, Acts::Well).await;
        assert!(chain.tick().await.content.credits.is_empty());
        assert_eq!(chain.sources_used().await, ["llm"]);
        if acts == Acts::TooManyRequests {
            chain.tick().await;
            assert_eq!(chain.asked()[0].len(), 1, "Retry-After is obeyed");
        }
    }
}

#[tokio::test]
async fn a_word_that_neither_source_can_clue_is_replaced_and_not_asked_about_again() {
    let chain = Chain::new(SOME, Acts::HasNoClue, Acts::HasNoClue).await;
    for _ in 0..3 {
        chain.tick().await;
    }
    assert_eq!(chain.sources_used().await, ["definition"]);
    let [_, mut words] = chain.asked();
    let requests = words.len();
    words.sort();
    words.dedup();
    assert!(requests > 0 && requests == words.len() && requests == chain.remembered_misses().await);
}

#[tokio::test]
async fn when_both_services_are_down_the_tick_delivers_and_blames_no_word() {
    for acts in [Acts::ErrorIn200, Acts::TooManyRequests, Acts::Hangs] {
        let chain = Chain::new(SOME, acts, acts).await;
        // A level may need no new clue.
        for ticks in (0..).take_while(|_| chain.asked()[1].is_empty()) {
            assert!(ticks < 10, "the model is never asked");
            chain.tick().await;
        }
        assert_eq!(
            (chain.sources_used().await, chain.remembered_misses().await),
            (vec!["definition".to_owned()], 0)
        );
    }
}

#[tokio::test]
async fn a_reply_in_chunks_gives_its_text_as_the_clue() {
    let chain = Chain::new("true", Acts::HasNoClue, Acts::SendsChunks).await;
    chain.tick().await;
    assert_eq!(chain.sources_used().await, ["llm"]);
}

#[tokio::test]
async fn a_failed_or_filtered_reply_is_neither_a_clue_nor_a_miss() {
    for reason in ["error", "content_filter"] {
        let chain = Chain::new("true", Acts::HasNoClue, Acts::FinishesWith(reason)).await;
        // No word has a clue, so the tick must ask, and can make no level.
        let outcome = chain.generator.tick(Order::unscheduled(None)).await;
        assert!(!matches!(outcome, Ok(Outcome::Made(_))), "{reason}");
        assert!(!chain.asked()[1].is_empty(), "{reason}");
        assert_eq!(chain.world.database.owner().await.count("words where clue_source = 'llm'").await, 0);
        assert_eq!(chain.remembered_misses().await, 0, "{reason}");
    }
}
