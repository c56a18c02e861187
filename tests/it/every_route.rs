//! What holds for all routes alike. They are taken from the contract, so none can be forgotten.

use jiff::Timestamp;
use kare::data_dir::DataDir;
use kare::stack::Tokens;
use kare_tests::{Caller, World, serve};
use serde_json::{Value, json};
use uuid::Uuid;

struct Route {
    method: String,
    template: String,
    path: String,
    operation: Value,
}

fn routes() -> Vec<Route> {
    let contract: Value = serde_json::from_str(kare_contracts::OPENAPI).unwrap();
    let example = |part: &str| match part {
        "{name}" => "easy".to_owned(),
        "{key}" => "1A".to_owned(),
        "{day}" => "2099-01-01".to_owned(),
        _ if part.starts_with('{') => Uuid::new_v4().to_string(),
        _ => part.to_owned(),
    };
    let mut routes = Vec::new();
    for (template, methods) in contract["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let path = template.split('/').map(example).collect::<Vec<_>>().join("/");
            routes.push(Route {
                method: method.to_uppercase(),
                template: template.clone(),
                path,
                operation: operation.clone(),
            });
        }
    }
    routes
}

#[tokio::test]
async fn the_published_contract_is_what_the_routers_declare() {
    let world = World::without_words().await;
    let hint = "run: cargo run -q -- openapi > openapi.new && mv openapi.new shared/contracts/openapi.json";
    assert!(world.guest.get("/openapi.json").await.is(200) == kare::stack::openapi(), "{hint}");
}

#[tokio::test]
async fn only_the_guests_routes_answer_without_a_good_token() {
    let (world, elsewhere, user) =
        (World::without_words().await, tempfile::tempdir().unwrap(), Uuid::new_v4());
    let expired =
        world.tokens.issue_until(user, true, Timestamp::now() - jiff::SignedDuration::from_secs(5)).unwrap();
    let forged = Tokens::of(&DataDir::open(Some(elsewhere.path())).unwrap()).issue(user, true).unwrap();
    let good = world.tokens.issue(user, true).unwrap();
    // The header says {"alg":"none"}.
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", good.split('.').nth(1).unwrap());
    let by_header = world.guest.with("x-user-id", &user.to_string());
    let strangers = [expired, forged, unsigned].map(|token| world.guest.signed_in(user, &token));

    let mut open = Vec::new();
    for Route { method, template, path, operation } in routes() {
        let is_open = operation.get("security").is_some();
        for stranger in strangers.iter().chain([&world.guest, &by_header]) {
            // Where a token would change the reply, a bad one is not passed over.
            let minds_token = operation["responses"].get("307").is_some() && !stranger.id.is_nil();
            assert_eq!(
                stranger.send(&method, &path, "{}").await.status != 401,
                is_open && !minds_token,
                "{method} {path}"
            );
        }
        if template.starts_with("/admin") {
            world.player().send(&method, &path, "{}").await.refused(403, "admin_only");
        }
        open.extend(is_open.then_some(template));
    }
    assert_eq!(
        open,
        [
            "/api/daily",
            "/api/levels",
            "/api/levels/daily",
            "/api/levels/{id}",
            "/api/levels/{id}/check",
            "/api/packs",
            "/api/packs/{id}",
            "/api/packs/{id}/bundle",
            "/healthz",
            "/openapi.json"
        ]
    );
}

#[tokio::test]
async fn a_malformed_or_oversized_body_is_refused_with_its_cause() {
    let world = World::without_words().await;
    for Route { method, path, .. } in
        routes().into_iter().filter(|route| route.operation.get("requestBody").is_some())
    {
        let send = async |body: &[u8]| world.admin.send(&method, &path, body).await;
        let code = |usual| if path == "/admin/levels" { "invalid_ipuz" } else { usual };
        send(b"{\"a\":").await.refused(400, code("invalid_json"));
        send(b"{\"a\":\"\xff\"}").await.refused(400, "invalid_text");
        send(br#"{"a":["\u0000"]}"#).await.refused(400, code("invalid_text"));
        send(b"[]").await.refused(400, code("invalid_request"));
        let limit = if ["/admin/simulations", "/admin/events"].contains(&path.as_str()) { 4096 } else { 256 };
        assert!(
            send(&vec![b' '; limit * 1024 + 1])
                .await
                .refused(413, "body_too_large")
                .contains(&format!("{limit} KiB"))
        );
    }
}

#[tokio::test]
async fn every_list_refuses_a_bad_limit_or_cursor() {
    let world = World::without_words().await;
    let is_list = |route: &Route| {
        route.operation["parameters"]
            .as_array()
            .is_some_and(|all| all.iter().any(|one| one["name"] == "cursor"))
    };
    for Route { path, .. } in routes().into_iter().filter(is_list) {
        let get = async |query| world.admin.get(&format!("{path}?{query}")).await;
        assert!(get("limit=101").await.refused(400, "invalid_limit").contains("100"));
        get("limit=0").await.refused(400, "invalid_limit");
        assert!(get("limit=x").await.refused(400, "invalid_request").contains("limit"));
        get("cursor=abc").await.refused(400, "invalid_cursor");
        get("cursor=%00").await.refused(400, "invalid_text");
        get("cursor=%ff").await.refused(400, "invalid_text");
    }
}

#[tokio::test]
async fn unknown_addresses_and_methods_get_errors_in_the_callers_language() {
    let world = World::without_words().await;
    assert_eq!(
        world.guest.get("/nowhere").await.is(404),
        json!({"error": "Not found.", "code": "not_found"})
    );
    assert_eq!(world.guest.in_turkish().get("/nowhere").await.refused(404, "not_found"), "Bulunamadı.");
    world.guest.delete("/api/levels").await.refused(405, "method_not_allowed");
}

#[tokio::test]
async fn a_database_that_is_away_is_a_503_that_keeps_its_cause() {
    let world = World::without_words().await;
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let api = kare::stack::api(world.tokens.clone(), &world.queue, |_| {
        format!("postgres://nobody@{closed}/kare?sslmode=disable")
    })
    .unwrap();
    let reply = Caller::new(&serve(api).await).get("/healthz").await;
    assert_eq!(reply.header("retry-after"), "2");
    assert_eq!(reply.refused(503, "unavailable"), "The game is briefly unavailable. Try again.");
}

#[tokio::test]
async fn a_connection_that_died_unseen_is_replaced() {
    let world = World::without_words().await;
    world.guest.get("/healthz").await.is(200);
    let superuser = kare_tests::Sql::connect(&world.database.url("postgres")).await;
    let ended = "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and usename = 'kare_login_play'";
    assert_eq!(superuser.run(ended).await, ["t"]);
    world.guest.get("/healthz").await.is(200);
}
