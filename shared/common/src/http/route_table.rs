//! A function's routes, listed once for serving and for the API's description.

/// Defines `router()`, which serves the handlers, and `routes()`, which also describes them. It takes
/// the state's type, and then the handlers of each path in brackets.
///
/// A deployed function calls only `router()`, so it neither holds nor builds the description.
#[macro_export]
macro_rules! route_table {
    ($state:ty; $([$($($handler:ident)::+),+ $(,)?]),+ $(,)?) => {
        pub fn routes() -> utoipa_axum::router::OpenApiRouter<$state> {
            utoipa_axum::router::OpenApiRouter::new()$(.routes(utoipa_axum::routes!($($($handler)::+),+)))+
        }

        pub fn router() -> axum::Router<$state> {
            let mut router = axum::Router::new();
            // The `@path` rule finds what `utoipa::path` wrote beside a handler.
            $($(for method in utoipa_axum::routes!(@path [methods()] of $($handler)::+) {
                let path = utoipa_axum::routes!(@path [path()] of $($handler)::+);
                let filter = utoipa_axum::PathItemExt::to_method_filter(&method);
                router = router.route(&path, axum::routing::on(filter, $($handler)::+));
            })+)+
            router
        }
    };
}
