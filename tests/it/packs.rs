//! Ordering, filling, reviewing and publishing packs.

use std::collections::HashSet;

use kare_contracts::Level;
use kare_generate_tick::Order;
use kare_tests::{Obstacle, Reply, World, assert_good_document};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::clue_bank::{edit, entry_with_a_choice};
use crate::fixtures::{answers, bundled_tier, each, text};

pub struct Pack<'a> {
    world: &'a World,
    pub id: String,
}

impl<'a> Pack<'a> {
    /// Published, with so many minis that are approved for it.
    pub async fn published(world: &'a World, count: u32, mut order: Value) -> (Self, Vec<Level>) {
        (order["name"], order["count"], order["size"]) = ("Mini".into(), count.into(), 5.into());
        (order["from"], order["to"]) = ("easy".into(), "easy".into());
        let pack =
            Self { world, id: text(&world.admin.post("/admin/packs", order).await.is(201)["id"]).to_owned() };
        let mut levels = Vec::new();
        for _ in 0..count {
            levels.push(world.tick().await);
            world.approve(levels[levels.len() - 1].id, None).await;
        }
        pack.edit(json!({"published": true})).await.is(200);
        (pack, levels)
    }

    async fn order(world: &'a World, count: u32) -> Self {
        let order = json!({"name": "Yaz", "count": count, "from": "easy", "to": "medium", "metadata": {"renk": "mavi"}});
        Self { world, id: text(&world.admin.post("/admin/packs", order).await.is(201)["id"]).to_owned() }
    }

    async fn get(&self) -> Value {
        self.world.admin.get(&format!("/admin/packs/{}", self.id)).await.is(200)
    }

    async fn ids(&self) -> Value {
        each(&self.get().await["levels"], "id")
    }

    pub async fn edit(&self, change: Value) -> Reply {
        self.world.admin.patch(&format!("/admin/packs/{}", self.id), change).await
    }
}

/// How many rows about the level each mobile role can read.
pub async fn visible_rows(world: &World, level: Uuid) -> [usize; 5] {
    let [guest, player, referee] = [
        world.database.acting("play", "kare_guest", None).await,
        world.database.acting("play", "kare_player", Some(Uuid::new_v4())).await,
        world.database.acting("play", "kare_referee", None).await,
    ];
    let rows = format!("levels where id = '{level}'");
    let answers = referee.count(&format!("level_words where level_id = '{level}'")).await;
    let places = guest.count(&format!("pack_places where level_id = '{level}'")).await;
    [guest.count(&rows).await, player.count(&rows).await, referee.count(&rows).await, answers.min(1), places]
}

#[tokio::test]
async fn a_pack_fills_tick_by_tick_and_stays_hidden_until_it_is_published() {
    let world = World::with_words().await;
    let pack = Pack::order(&world, 2).await;
    assert_eq!(pack.ids().await, json!([null, null]));
    let first = world.tick().await;
    assert_eq!(pack.ids().await, json!([first.id, null]));
    let approved = world.approve(first.id, None).await;
    assert_eq!(approved["audience"], "pack");
    kare_tests::assert_level_schema("adminLevel", &approved);
    let second = world.tick().await;
    assert_good_document(&world.document(second.id).await, &bundled_tier);
    assert_eq!(pack.edit(json!({"published": true})).await.is(409)["field"], "published");
    let for_teams = json!({"review_status": "approved", "audience": "team"});
    world
        .admin
        .post(&format!("/admin/levels/{}/review", second.id), for_teams)
        .await
        .refused(400, "invalid_pack");
    world
        .admin
        .post("/admin/reviews", json!({"review_status": "approved", "levels": [{"id": second.id}]}))
        .await
        .is(200);

    let (player, level) = (world.player(), format!("/api/levels/{}", first.id));
    let (key, clue) = first.content.clues_json.iter().next().unwrap();
    let statuses = async || {
        [
            world.guest.get(&level).await.status,
            world.guest.get(&format!("/api/packs/{}", pack.id)).await.status,
            world
                .guest
                .post(
                    &format!("{level}/check"),
                    json!({"clue_number": key.number, "direction": key.direction, "word": "a"}),
                )
                .await
                .status,
            player.post(&format!("{level}/hint"), json!(clue.start)).await.status,
            player.put(&format!("{level}/progress"), json!({})).await.status,
            player.post(&format!("{level}/submit"), json!({"answers": {}})).await.status,
        ]
    };
    assert_eq!((statuses().await, visible_rows(&world, first.id).await), ([404; 6], [0; 5]));
    assert_eq!(world.guest.get("/api/packs").await.is(200)["packs"], json!([]));

    pack.edit(json!({"published": true})).await.is(200);
    assert_eq!((statuses().await, visible_rows(&world, first.id).await), ([200; 6], [1; 5]));
    assert_eq!(world.guest.get("/api/packs").await.is(200)["packs"][0]["metadata"], json!({"renk": "mavi"}));
    assert_eq!(world.guest.get("/api/levels?layout=any").await.is(200)["total"], 0);
    world.guest.get("/api/levels/daily").await.refused(404, "no_daily_level");
    let crossword = json!({"title": "Takım", "levelId": first.id, "partCount": 2});
    world.admin.post("/admin/puzzles", crossword).await.refused(400, "level_not_for_teams");
    world.admin.delete(&format!("/admin/packs/{}", pack.id)).await.refused(409, "pack_published");

    world.reject(&first).await;
    let refill = world.tick().await;
    assert_eq!(
        each(&world.guest.get(&format!("/api/packs/{}", pack.id)).await.is(200)["levels"], "id"),
        json!([second.id])
    );
    assert_eq!(
        (visible_rows(&world, first.id).await, visible_rows(&world, refill.id).await),
        ([0; 5], [0; 5])
    );
}

#[tokio::test]
async fn no_mobile_role_reads_the_bank_or_an_order_or_writes_to_a_pack() {
    let world = World::without_words().await;
    Pack::order(&world, 1).await;
    for role in ["kare_guest", "kare_player", "kare_referee"] {
        let sql = world.database.acting("play", role, Some(Uuid::new_v4())).await;
        for table in ["clues", "clue_usage", "offered_seeds", "profile_settings", "packs", "pack_places"] {
            sql.is_denied(&format!("select * from {table}")).await;
            sql.is_denied(&format!("delete from {table}")).await;
        }
        for statement in [
            "update packs set published = true",
            "select prune_levels()",
            "select add_unlisted_word('AB', 'easy')",
        ] {
            sql.is_denied(statement).await;
        }
    }
    let generator = world.database.acting("generate-tick", "kare_generator", None).await;
    for statement in [
        "update packs set published = true",
        "update clues set status = 'checked'",
        "update profile_settings set prune_after_days = 1",
    ] {
        generator.is_denied(statement).await;
    }
    // As the tick of an earlier release would look.
    assert_eq!(
        (
            generator.count("generation_jobs").await,
            world.database.owner().await.count("generation_jobs").await
        ),
        (0, 1)
    );
}

#[tokio::test]
async fn a_rejected_place_is_refilled_with_words_that_rest_and_a_repair_or_an_undo_takes_it_back() {
    let world = World::with_words().await;
    let no_overall_rest = json!({"rest_levels": 0, "rest_levels_three_letters": 0, "rest_levels_two_letters": 0, "cooldown_days": 0});
    for name in ["easy", "medium"] {
        world.admin.patch(&format!("/admin/profiles/{name}"), no_overall_rest.clone()).await.is(200);
    }
    let pack = Pack::order(&world, 10).await;
    let mut levels = Vec::new();
    for _ in 0..10 {
        levels.push(world.tick().await);
    }
    let rejected = levels.remove(3);
    world.reject(&rejected).await;
    assert_eq!(pack.ids().await[3], json!(null));
    world.admin.post(&format!("/admin/levels/{}/undo", rejected.id), json!({"version": 2})).await.is(200);
    assert_eq!(pack.ids().await[3], json!(rejected.id));
    assert_eq!(world.admin.get("/admin/jobs?status=queued").await.is(200)["jobs"], json!([]));

    world.reject(&rejected).await;
    let refill = world.document(world.tick().await.id).await;
    let ratios = world.document(rejected.id).await.features.ratios;
    assert_eq!((pack.ids().await[3].take(), refill.features.ratios), (json!(refill.id), ratios));
    let mut words = HashSet::new();
    assert!(levels.iter().chain([&refill.level]).flat_map(answers).all(|word| words.insert(word)));

    let (_, entry) = entry_with_a_choice(&world, &refill).await;
    assert_eq!(edit(&world, &entry["clue_id"], json!({"text": "12 + 30"})).await.is(200)["mended"], 1);
    let order = json!({"replace": [answers(&rejected)[0]]});
    let repair =
        world.admin.post(&format!("/admin/levels/{}/repair", rejected.id), order).await.is(201)["level"]
            .take();
    assert_eq!((pack.ids().await[3].take(), &repair["ratios"]), (repair["id"].clone(), &json!(ratios)));
    assert_eq!(world.admin.get(&format!("/admin/levels?pack={}", pack.id)).await.is(200)["total"], 10);
}

#[tokio::test]
async fn an_editor_adds_reorders_and_removes_levels_and_never_undoes_a_colleagues_order() {
    let world = World::with_words().await;
    let [a, b, team] = [
        world.approved_level("solo").await.id,
        world.approved_level("pack").await.id,
        world.approved_level("team").await.id,
    ];
    let (pending, pack) = (world.tick().await.id, Pack::order(&world, 1).await);
    for _ in 0..2 {
        assert_eq!(
            each(&pack.edit(json!({"add": [a, b]})).await.is(200)["levels"], "id"),
            json!([null, a, b])
        );
    }
    for refused in [json!(team), json!(pending), json!("x"), json!(b)] {
        assert_eq!(pack.edit(json!({"levels": [b, refused]})).await.is(400)["field"], "levels[1]");
    }
    let seen = pack.get().await;
    let reordered = json!({"levels": [b, a], "version": seen["version"]});
    for _ in 0..2 {
        assert_eq!(each(&pack.edit(reordered.clone()).await.is(200)["levels"], "id"), json!([b, a, null]));
    }
    pack.edit(json!({"levels": [a, b], "version": seen["version"]})).await.refused(409, "stale_version");
    let done = pack
        .edit(json!({"remove": [seen["levels"][0]["place_id"]], "name": "Kış", "published": true}))
        .await
        .is(200);
    assert_eq!((each(&done["levels"], "position"), &done["name"]), (json!([1, 2]), &json!("Kış")));
    assert_eq!(world.admin.get("/admin/jobs?status=queued").await.is(200)["jobs"], json!([]));
    let booklet = world.admin.get(&format!("/admin/packs/{}/export?paper=a5&last=1", pack.id)).await;
    assert!(booklet.status == 200 && booklet.text.contains("Kış"));
}

#[tokio::test]
async fn an_impossible_pack_names_its_field_and_a_retried_order_queues_nothing_more() {
    let world = World::with_words().await;
    let order = json!({"id": Uuid::new_v4(), "name": "Yaz", "count": 500, "from": "medium", "to": "hard", "layout": "cengel"});
    for (field, value) in [
        ("count", json!(501)),
        ("count", json!(-1)),
        ("name", json!(" ")),
        ("from", json!(null)),
        ("to", json!("easy")),
        ("size", json!(5)),
        ("size", json!("8x16")),
        ("layout", json!("yuvarlak")),
        ("theme", json!("uzaylılar")),
        ("metadata", json!({"a": vec![1e300; 30]})),
    ] {
        let mut order = order.clone();
        order[field] = value;
        assert_eq!(world.admin.in_turkish().post("/admin/packs", order).await.is(400)["field"], field);
    }
    for _ in 0..2 {
        assert_eq!(world.admin.post("/admin/packs", order.clone()).await.is(201)["places"], 500);
    }
    let owner = world.database.owner().await;
    assert_eq!(owner.count("generation_jobs").await, 500);
    assert_eq!(world.level_for(json!({"difficulty": "easy"})).await.features.ratios, None);
    world.admin.delete(&format!("/admin/packs/{}", text(&order["id"]))).await.is(204);
    assert_eq!(owner.count("generation_jobs").await, 1);
}

#[tokio::test]
async fn a_pack_whose_words_run_out_says_so_and_blocks_no_other_job() {
    let world = World::with_words().await;
    let owner = world.database.owner().await;
    owner
        .run("insert into word_usage (word_id, locked) select id, true from words where difficulty = 'easy'")
        .await;
    let pack = Pack::order(&world, 30).await;
    assert!(world.generator(Default::default()).tick(Order::unscheduled(None)).await.is_err());
    assert!(text(&pack.get().await["problem"]).starts_with("Too few words"));
    assert_eq!(owner.count("generation_jobs where status <> 'failed'").await, 0);

    owner.run("delete from word_usage").await;
    assert_eq!(world.document(world.tick().await.id).await.features.ratios, None);
    assert_eq!(pack.edit(json!({"retry": true})).await.is(200)["problem"], json!(null));
    assert_eq!(json!(world.tick().await.id), pack.ids().await[0]);
}

#[tokio::test]
async fn a_packs_level_becomes_public_only_when_todays_route_is_asked_for_solo() {
    let world = World::with_words().await;
    let pack = Pack::order(&world, 3).await;
    let [reconsidered, by_old_console, solo] = [world.tick().await, world.tick().await, world.tick().await];
    world.reject(&reconsidered).await;
    assert_eq!(world.approve(reconsidered.id, None).await["audience"], "pack");
    let admin = world.database.acting("review", "kare_admin", Some(world.admin.id)).await;
    admin
        .run(&format!(
            "update levels set review_status = 'approved', audience = 'solo' where id = '{}'",
            by_old_console.id
        ))
        .await;
    assert_eq!(
        each(
            &pack.edit(json!({"levels": [by_old_console.id, reconsidered.id]})).await.is(200)["levels"],
            "id"
        )[2],
        json!(solo.id)
    );
    world.approve(solo.id, Some("solo")).await;
    assert_eq!(
        each(&world.guest.get("/api/levels?layout=any").await.is(200)["levels"], "id"),
        json!([solo.id])
    );
}

#[tokio::test]
async fn deleting_a_pack_waits_for_the_tick_that_is_filling_its_place() {
    let world = World::with_words().await;
    let pack = Pack::order(&world, 1).await;
    let stall = "create function stall() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(1); return null; end $$;
                 create trigger stall after update on generation_jobs for each row when (new.status = 'succeeded') execute function stall()";
    world.database.owner().await.run(stall).await;
    let obstacle = Obstacle::new(&world.database, "select pg_advisory_xact_lock(1)").await;
    let path = format!("/admin/packs/{}", pack.id);
    let (_, deleted) = obstacle.interleave(world.tick(), world.admin.delete(&path)).await;
    deleted.is(204);
}

#[tokio::test]
async fn a_tick_keeps_its_level_when_an_undo_fills_its_place_first() {
    let world = World::with_words().await;
    let (pack, rejected) = (Pack::order(&world, 1).await, world.tick().await);
    world.reject(&rejected).await;
    let obstacle = Obstacle::to_writing(&world.database, "clue_usage").await;
    let path = format!("/admin/levels/{}/undo", rejected.id);
    let (spare, undone) =
        obstacle.interleave(world.tick(), world.admin.post(&path, json!({"version": 2}))).await;
    undone.is(200);
    assert_eq!(pack.ids().await, json!([rejected.id]));
    assert_eq!(world.inspection(spare.id).await["packs"], json!([]));
}

#[tokio::test]
async fn a_pack_stops_when_its_ticks_keep_dying() {
    let world = World::with_words().await;
    let (pack, owner) = (Pack::order(&world, 3).await, world.database.owner().await);
    owner.run("update generation_jobs set status = 'running', attempts = 99 where id in (select id from generation_jobs limit 1)").await;
    world.tick().await;
    assert_eq!(pack.ids().await, json!([null, null, null]));
    assert!(text(&pack.get().await["problem"]).contains("died"));
}

#[tokio::test]
async fn a_job_that_dies_after_its_place_was_filled_stops_no_pack() {
    let world = World::with_words().await;
    let (pack, first) = (Pack::order(&world, 2).await, world.tick().await);
    let die = "update generation_jobs set status = 'running', attempts = 99, level_id = null where status = 'succeeded'";
    world.database.owner().await.run(die).await;
    let second = world.tick().await;
    assert_eq!(pack.ids().await, json!([first.id, second.id]));
}
