//! The catalogue of everything that a request can be refused for. `docs/errors.md` is made from it.
//!
//! Clients branch on a code and some match an English sentence, so neither changes once released.

use axum::http::StatusCode;

use crate::Sentence;

/// A line of the catalogue, with its sentences' blanks unfilled.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CatalogueEntry {
    pub status: StatusCode,
    pub code: &'static str,
    pub english: &'static str,
    pub turkish: &'static str,
}

macro_rules! catalogue {
    ($($status:ident $code:literal { $(
        $name:ident $({ $($field:ident: $kind:ty),+ })? $english:literal $turkish:literal
    )+ })+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Problem {
            $($(#[doc = $english] $name $({ $($field: $kind),+ })?,)+)+
        }

        impl Problem {
            pub const CATALOGUE: &[CatalogueEntry] = &[$($(
                CatalogueEntry { status: StatusCode::$status, code: $code, english: $english, turkish: $turkish },
            )+)+];

            pub fn status(&self) -> StatusCode {
                match self {
                    $($(Self::$name { .. })|+ => StatusCode::$status,)+
                }
            }

            pub fn code(&self) -> &'static str {
                match self {
                    $($(Self::$name { .. })|+ => $code,)+
                }
            }

            pub fn sentence(&self) -> Sentence {
                match self {
                    $($(Self::$name $({ $($field),+ })? => Sentence::new(format!($english), format!($turkish)),)+)+
                }
            }
        }
    };
}

catalogue! {
    // Any route
    BAD_REQUEST "invalid_json" {
        InvalidJson { cause: String } "The body is not JSON: {cause}." "İstek gövdesi JSON değil: {cause}."
    }
    BAD_REQUEST "invalid_request" {
        InvalidRequest { cause: String } "The request is not valid: {cause}." "İstek geçersiz: {cause}."
        AssignmentsOrAuto "Give either assignments or auto." "assignments ya da auto alanlarından birini verin."
    }
    BAD_REQUEST "invalid_text" {
        InvalidText "Text must be UTF-8, without NUL characters." "Metin UTF-8 olmalı ve NUL karakteri içermemeli."
    }
    BAD_REQUEST "empty_field" {
        EmptyField { field: String } "{field} must not be empty." "{field} alanı boş olamaz."
    }
    BAD_REQUEST "text_too_long" {
        TextTooLong { field: String, limit: usize }
        "{field} is over the limit of {limit} characters." "{field} alanı {limit} karakter sınırını aşıyor."
    }
    BAD_REQUEST "invalid_limit" {
        InvalidLimit "limit must be from 1 to 100 rows a page." "limit, sayfa başına 1 ile 100 satır arasında olmalı."
    }
    BAD_REQUEST "invalid_cursor" {
        InvalidCursor "The cursor is not one that this list gave." "Sayfa imleci bu listeye ait değil."
    }
    UNAUTHORIZED "unauthorized" { Unauthorized "Sign in to continue." "Devam etmek için giriş yapın." }
    FORBIDDEN "admin_only" { AdminOnly "Only admins can do this." "Bunu yalnızca yöneticiler yapabilir." }
    FORBIDDEN "banned" { Banned "This account is banned." "Bu hesap engellendi." }
    NOT_FOUND "not_found" { NotFound "Not found." "Bulunamadı." }
    METHOD_NOT_ALLOWED "method_not_allowed" {
        MethodNotAllowed "This address does not take that method." "Bu adres bu yöntemi kabul etmiyor."
    }
    CONFLICT "id_taken" { IdTaken "This id is in use already." "Bu kimlik zaten kullanılıyor." }
    PAYLOAD_TOO_LARGE "body_too_large" {
        BodyTooLarge { kib: usize } "The body is over the limit of {kib} KiB." "İstek gövdesi {kib} KiB sınırını aşıyor."
    }
    TOO_MANY_REQUESTS "rate_limited" {
        RateLimited { limit: &'static str, seconds: u32 }
        "You are at the limit of {limit}. Try again in {seconds} s." "Bunu çok sık yaptınız. {seconds} saniye sonra yeniden deneyin."
    }
    INTERNAL_SERVER_ERROR "internal" { Internal "Something went wrong." "Bir şeyler ters gitti." }
    SERVICE_UNAVAILABLE "unavailable" {
        Unavailable "The game is briefly unavailable. Try again." "Oyuna şu an ulaşılamıyor. Yeniden deneyin."
    }

    // Playing
    BAD_REQUEST "answer_required" { AnswerRequired "An answer is required." "Bir yanıt yazın." }
    BAD_REQUEST "answer_too_long" {
        AnswerTooLong "An answer has a limit of 1,000 characters." "Bir yanıt en çok 1.000 karakter olabilir."
    }
    BAD_REQUEST "unknown_entry" {
        EntryNotInLevel { key: String } "This level has no entry {key}." "Bu bulmacada {key} diye bir soru yok."
        EntryNotInPart
        "entry must name one of this part's crossword entries." "entry, bu bölümün sorularından birini göstermeli."
    }
    BAD_REQUEST "not_a_letter_cell" { NotALetterCell "This cell holds no letter." "Bu karede harf yok." }
    BAD_REQUEST "progress_full" {
        ProgressFull { mib: i64 }
        "Your saved states are over the limit of {mib} MiB. Clear those of finished levels."
        "Kayıtlı oyunlarınız {mib} MiB sınırını aşıyor. Biten bulmacaların kayıtlarını silin."
    }
    BAD_REQUEST "invalid_sync" {
        TooManyItems { limit: usize } "items has a limit of {limit}." "Bir kerede en çok {limit} kayıt gönderilebilir."
        LevelSyncedTwice { index: usize }
        "items[{index}] repeats a level. One item holds both its save and its grid." "items[{index}] bir bulmacayı yineliyor."
    }
    NOT_FOUND "no_daily_level" { NoDailyLevel "There is no daily level yet." "Günün bulmacası henüz hazır değil." }
    BAD_REQUEST "wrong_answer" { WrongAnswer "Incorrect answer. Try again." "Yanıt yanlış. Yeniden deneyin." }
    CONFLICT "already_solved" { AlreadySolved "This is solved already." "Bu zaten çözüldü." }
    TOO_MANY_REQUESTS "too_many_guesses" {
        TooManyGuesses { seconds: u32, unit: &'static str }
        "Too many wrong guesses. Try again in {seconds} {unit}."
        "Çok fazla yanlış tahmin. {seconds} saniye sonra yeniden deneyin."
    }
    BAD_REQUEST "team_only" { TeamOnly "This puzzle is solved with a team." "Bu bulmaca takımla çözülür." }
    BAD_REQUEST "part_required" {
        PartRequired
        "This puzzle has several parts, so partId is needed." "Bu bulmacada birden çok bölüm var; partId gerekli."
    }
    BAD_REQUEST "puzzle_locked" {
        NeedsMembers { least: usize } "Puzzle locked - needs {least} members" "Bulmaca kilitli - {least} üye gerekiyor"
        NeedsPuzzles { count: usize, puzzles: String }
        "Puzzle locked - finish {puzzles} first" "Bulmaca kilitli - önce {count} bulmacayı daha bitirin"
        NotEntered
        "Puzzle locked - needs a place on a tournament roster" "Bulmaca kilitli - turnuva kadrosunda olmak gerekiyor"
    }
    FORBIDDEN "puzzle_locked" { PuzzleWithheld { reason: String, neden: String } "{reason}" "{neden}" }

    // Teams
    FORBIDDEN "not_a_member" { NotAMember "You are not a member of this team" "Bu takımın üyesi değilsiniz" }
    FORBIDDEN "team_admin_only" {
        TeamAdminOnly "Only the team's admins can do this." "Bunu yalnızca takım yöneticileri yapabilir."
    }
    FORBIDDEN "team_banned" { TeamBanned "This team is banned." "Bu takım engellendi." }
    NOT_FOUND "unknown_join_code" {
        UnknownJoinCode "No team has this join code." "Bu katılım koduna sahip bir takım yok."
    }
    BAD_REQUEST "team_full" {
        TeamFull { limit: usize } "This team is at the limit of {limit} members." "Bu takım {limit} üye sınırına ulaştı."
    }
    BAD_REQUEST "too_many_teams" {
        TooManyTeams { limit: usize }
        "You are at the limit of {limit} teams. Leave one first." "En çok {limit} takımda olabilirsiniz. Önce birinden ayrılın."
    }
    BAD_REQUEST "offensive_name" { OffensiveName "Choose a name that offends nobody." "Kimseyi incitmeyecek bir ad seçin." }
    BAD_REQUEST "last_admin" { LastAdmin "A team needs an admin." "Takımın bir yöneticisi olmalı." }
    BAD_REQUEST "solo_only" {
        SingleStep "Single-step puzzles are solo only" "Tek adımlı bulmacalar yalnızca tek başına çözülür"
    }
    BAD_REQUEST "not_team_puzzle" { NotTeamPuzzle "This puzzle is not a team puzzle" "Bu bir takım bulmacası değil" }
    BAD_REQUEST "too_many_assignees" {
        TooManyAssignees { parts: usize, assignees: usize }
        "This puzzle has {parts} parts. Maximum {parts} unique team members allowed (one per part). \
         You tried to assign {assignees} members."
        "Bu bulmacada {parts} bölüm var. En çok {parts} farklı üye görev alabilir (her bölüme bir üye). \
         Siz {assignees} üye atamaya çalıştınız."
    }
    BAD_REQUEST "assignee_not_member" {
        AssigneeNotMember "Parts can be assigned to team members only." "Bölümler yalnızca takım üyelerine atanabilir."
    }
    BAD_REQUEST "team_too_large" {
        TeamTooLarge { members: usize, parts: usize, surplus: usize, to_remove: String }
        "Team has {members} members but puzzle only has {parts} parts. \
         Maximum team size for this puzzle is {parts}. Remove {to_remove}."
        "Takımda {members} üye var ama bulmacada yalnızca {parts} bölüm var. \
         Bu bulmacada takım en çok {parts} kişi olabilir. {surplus} üye çıkarın."
    }
    BAD_REQUEST "team_too_small" {
        TeamTooSmall { members: usize, least: usize, lacking: usize, required: String, to_add: String }
        "This puzzle requires at least {required}. Your team has {members}. Add {to_add}."
        "Bu bulmaca için en az {least} takım üyesi gerekiyor. Takımınızda {members} üye var. {lacking} üye daha ekleyin."
    }
    BAD_REQUEST "unknown_part" {
        UnknownPart "A part does not belong to this puzzle." "Bölümlerden biri bu bulmacaya ait değil."
    }
    BAD_REQUEST "part_assigned_twice" {
        PartTwice { order: u32 } "Part {order} is assigned more than once." "{order}. bölüm birden çok kez atanmış."
    }
    BAD_REQUEST "part_unassigned" {
        PartUnassigned { order: u32 }
        "Part {order} is not assigned. Every part needs a member." "{order}. bölüm atanmamış. Her bölüme bir üye gerekiyor."
    }
    BAD_REQUEST "member_without_part" {
        MemberIdle { name: String }
        "Every member must hold a part, and {name} would hold none." "Her üyeye bir bölüm düşmeli, ama {name} bölümsüz kalıyor."
    }
    BAD_REQUEST "role_missing" {
        RoleMissing { role: String }
        "This puzzle needs a member with the role {role}." "Bu bulmaca için {role} rolünde bir üye gerekiyor."
    }
    BAD_REQUEST "role_mismatch" {
        RoleMismatch { order: u32, role: String }
        "Part {order} must go to a member with the role {role}." "{order}. bölüm {role} rolündeki bir üyeye atanmalı."
    }
    FORBIDDEN "not_assigned" {
        NotAssigned "You are not assigned to this puzzle part" "Bulmacanın bu bölümü size atanmamış"
    }
    BAD_REQUEST "tournament_over" { TournamentOver "This tournament is over." "Bu turnuva sona erdi." }
    BAD_REQUEST "wrong_team_size" {
        WrongTeamSize { size: usize, members: usize }
        "This tournament is for teams of exactly {size}. Your team has {members}."
        "Bu turnuva tam {size} kişilik takımlar için. Takımınızda {members} üye var."
    }
    CONFLICT "already_entered" {
        AlreadyEntered
        "A member has entered this tournament with another team." "Üyelerden biri bu turnuvaya başka bir takımla katılmış."
    }

    // Review
    CONFLICT "stale_version" {
        StaleLevel
        "Someone has changed this level since you opened it. Look at it again."
        "Siz açtıktan sonra bu bulmacayı başkası değiştirdi. Yeniden bakın."
        StaleProgress
        "Another device has saved this level since. Merge its progress, and save again."
        "Bu bulmaca başka bir cihazda kaydedildi. Kayıtlar birleştirilip yeniden gönderilmeli."
        StaleEdit
        "Someone has changed this since you opened it. Look at it again."
        "Siz açtıktan sonra bunu başkası değiştirdi. Yeniden bakın."
    }
    CONFLICT "not_undoable" {
        NotUndoable
        "Only your own decision can be undone, and only while nothing has followed it."
        "Yalnızca kendi kararınızı, ardından bir değişiklik yapılmadıysa geri alabilirsiniz."
    }
    CONFLICT "level_in_use" {
        LevelInUse
        "Players, a daily or a team crossword use this level, so it can only be withdrawn."
        "Bu bulmaca oynandı ya da günün bulmacası veya takım bulmacası oldu; artık yalnızca yayından kaldırılabilir."
    }
    CONFLICT "day_taken" {
        DayTaken { day: jiff::civil::Date } "{day} has another level." "{day} gününde başka bir bulmaca var."
    }
    CONFLICT "level_scheduled" {
        LevelScheduled { day: jiff::civil::Date }
        "This level is the daily of {day}." "Bu bulmaca {day} gününün bulmacası."
        LevelWasDaily "This level has been a daily before." "Bu bulmaca daha önce günün bulmacası oldu."
    }
    BAD_REQUEST "notes_required" {
        NotesRequired "A rejection needs review_notes that say why." "Reddetmek için nedenini yazın."
    }
    CONFLICT "audience_fixed" {
        AudienceFixed { audience: &'static str }
        "The first approval fixed this level's audience as {audience}."
        "İlk onay bu bulmacanın kitlesini {audience} olarak belirledi."
    }
    BAD_REQUEST "too_many_levels" {
        TooManyLevels { limit: u32 } "levels has a limit of {limit} rows." "Bir kerede en çok {limit} bulmaca seçilebilir."
    }
    CONFLICT "locked_word" { LockedWord "This level holds a locked word." "Bu bulmacada kilitli bir sözcük var." }
    BAD_REQUEST "invalid_clue" {
        EmptyClue "The clue has no words." "İpucu boş."
        ClueGivesAnswerAway "The clue gives its answer away." "İpucu yanıtı ele veriyor."
        ClueTooLong { limit: usize } "The clue is over the limit of {limit} characters." "İpucu {limit} karakter sınırını aşıyor."
        ClueClashes { other: String }
        "The clue shows the answer of {other}, or repeats its clue." "İpucu {other} yanıtını gösteriyor ya da onun ipucunu yineliyor."
    }
    CONFLICT "not_rejected" {
        NotRejected "Only a rejected level can be repaired." "Yalnızca reddedilen bulmacalar onarılabilir."
    }
    BAD_REQUEST "unknown_word" { WordNotInLevel { word: String } "{word} is not in this level." "{word} bu bulmacada yok." }
    BAD_REQUEST "nothing_to_replace" {
        NothingToReplace "Name the words to replace, or lock them." "Değişecek sözcükleri seçin ya da kilitleyin."
    }
    CONFLICT "repair_failed" {
        RepairFailed
        "No new repair was found. Try again, or name other words."
        "Yeni bir onarım bulunamadı. Yeniden deneyin ya da başka sözcükler seçin."
    }
    BAD_REQUEST "not_playable" {
        NotPlayable
        "Only a level that is approved for solo play can be daily."
        "Yalnızca tek kişilik onaylı bir bulmaca günün bulmacası olabilir."
        NotSquareForDaily
        "A daily level is a square of 8 to 15 with black cells, which every app can draw."
        "Günün bulmacası, her uygulamanın çizebildiği 8–15 boyunda siyah kareli bir kare olmalı."
    }
    CONFLICT "day_fixed" {
        DayFixed { day: jiff::civil::Date }
        "The level of {day} can no longer be changed." "{day} gününün bulmacası artık değiştirilemez."
    }

    CONFLICT "needs_reading" {
        NeedsReading "This level has an unchecked clue or a warning." "Bu bulmacada okunmamış bir ipucu ya da bir uyarı var."
    }
    BAD_REQUEST "invalid_ipuz" {
        InvalidIpuz { cause: String, neden: String } "The ipuz file cannot be read: {cause}" "ipuz dosyası okunamıyor: {neden}"
        WordTwice { word: String } "{word} stands twice in the grid." "{word} karede iki kez geçiyor."
    }
    CONFLICT "grid_exists" {
        GridExists { level: String } "Level {level} has this grid already." "Bu kare {level} kimlikli bulmacada zaten var."
    }

    // Clues and packs
    BAD_REQUEST "unlisted_word" { UnlistedWord "This word is not in the list." "Bu sözcük listede yok." }
    CONFLICT "clue_exists" {
        ClueExists "The word has this clue already." "Sözcüğün böyle bir ipucu zaten var."
        ClueRetired "The word has this clue, retired. Bring that one back." "Sözcüğün bu ipucu kaldırılmış. Onu geri alın."
    }
    BAD_REQUEST "too_many_clues" {
        TooManyClues { limit: usize } "A word has a limit of {limit} clues." "Bir sözcüğün en çok {limit} ipucu olabilir."
    }
    BAD_REQUEST "impossible_recipe" {
        ImpossibleRecipe { field: &'static str, why: String, neden: String } "{field}: {why}" "{neden}"
    }
    BAD_REQUEST "invalid_pack" {
        PackTooLarge { limit: u32 }
        "A pack's count has a limit of {limit} levels." "Bir pakette en çok {limit} bulmaca olabilir."
        PackDescends "to must not be easier than from." "Son zorluk ilk zorluktan kolay olamaz."
        MetadataTooLarge { kib: usize } "metadata has a limit of {kib} KiB." "Ek bilgiler {kib} KiB sınırını aşıyor."
        LevelNamedTwice "A level is named twice." "Bir bulmaca iki kez yazılmış."
        LevelNotForPacks
        "A pack takes only levels that are approved for solo play or for packs."
        "Pakete yalnızca tek kişilik oyun ya da paket için onaylanmış bulmacalar eklenebilir."
        PackLevelForTeams
        "A pack's level cannot be approved for teams or as a daily." "Paketteki bir bulmaca takımlar için ya da günlük olarak onaylanamaz."
        RankedLevelOffline
        "An offline pack gives its answers away, so it takes only `pack` levels that no other kind of pack holds."
        "Çevrimdışı paket yanıtları da indirir; bu yüzden yalnızca sıralamalı bir yerde görünmeyen paket bulmacalarını alır."
        OfflineLevelRanked
        "Phones may have this level's answers, so it can stand in offline packs only."
        "Bu bulmacanın yanıtları telefonlara inmiş olabilir; yalnızca çevrimdışı paketlerde durabilir."
    }
    CONFLICT "pack_not_ready" {
        PackNotReady { waiting: u32 }
        "Places without an approved level: {waiting}." "Paketin {waiting} yerinde henüz onaylı bulmaca yok."
    }
    CONFLICT "pack_published" { PackPublished "Unpublish the pack first." "Önce paketi yayından kaldırın." }
    BAD_REQUEST "booklet_too_large" {
        BookletTooLarge { megabytes: usize }
        "The booklet is over the limit of {megabytes} MB. Print it in parts, with first and last."
        "Kitapçık {megabytes} MB sınırını aşıyor. Daha az bulmaca seçerek parça parça basın."
    }

    // Words and generation
    BAD_REQUEST "invalid_word" {
        InvalidWord { cause: String } "The word cannot stand in a grid: {cause}." "Bu sözcük bulmacaya yazılamaz: {cause}."
    }
    CONFLICT "word_exists" {
        WordExists { word: String } "{word} or its id is in the list already." "{word} ya da kimliği listede zaten var."
    }
    CONFLICT "word_in_use" {
        WordInUse { word: String }
        "Levels hold {word}, so it cannot be deleted. Lock it instead."
        "{word} bulmacalarda geçtiği için silinemez. Bunun yerine kilitleyin."
    }
    BAD_REQUEST "unworkable_profile" {
        UnworkableProfile { changes: String }
        "No level can be made by these rules. One was made with {changes}."
        "Bu kurallarla bulmaca üretilemiyor. Şunlarla üretildi: {changes}."
    }
    BAD_REQUEST "too_many_tags" {
        TooManyTags { limit: usize } "A word has a limit of {limit} tags." "Bir sözcüğün en çok {limit} etiketi olabilir."
    }
    BAD_REQUEST "invalid_profile" {
        ProfileRenamed "A profile's name cannot be changed." "Profilin adı değiştirilemez."
        InvalidProfile { cause: String } "{cause}." "Profil geçersiz: {cause}."
    }
    BAD_REQUEST "unsupported_language" {
        UnsupportedLanguage "Only Turkish (tr) levels can be generated." "Yalnızca Türkçe (tr) bulmaca üretilebilir."
    }

    // Authoring
    BAD_REQUEST "invalid_puzzle" {
        PartsOrLevel
        "Give parts, or else levelId and partCount for a team crossword."
        "parts alanını ya da takım bulmacası için levelId ile partCount alanlarını verin."
        NoParts "A puzzle needs at least one part." "Bulmacada en az bir bölüm olmalı."
        MinTeamSizeOutOfRange { parts: usize }
        "minTeamSize must be from 1 to the part count, {parts}." "En küçük takım, 1 ile bölüm sayısı ({parts}) arasında olmalı."
        MinTeamSizeOfSolo
        "Only a team puzzle can have a minTeamSize above 1." "En küçük takım yalnızca takım bulmacalarında 1'den büyük olabilir."
        AnswerCount { part: String, limit: usize }
        "{part}.answers must hold from 1 to {limit} answers." "{part}.answers, 1 ile {limit} arasında yanıt içermeli."
        TooManyHints { part: String, limit: usize }
        "{part}.hints has a limit of {limit} hints." "{part}.hints en çok {limit} ipucu içerebilir."
        TooManyPoints { part: String, limit: u32 }
        "{part}.pointsValue has a limit of {limit}." "{part}.pointsValue en çok {limit} olabilir."
        NoRoomForAnswer { limit: usize }
        "A part has a limit of {limit} answers, and a crossword's has only its level's."
        "Bir bölümün en çok {limit} yanıtı olabilir; kare bulmacaya ise yanıt eklenemez."
        PartCountOutOfRange "partCount must be from 2 to 8." "Bölüm sayısı 2 ile 8 arasında olmalı."
        TooFewEntries "The level has too few entries for that partCount." "Bulmacada bu kadar bölüme yetecek soru yok."
        LevelInTournament
        "The level is in a tournament, and another puzzle would give its answers away."
        "Bu kare bulmaca bir turnuvada; ondan yapılacak başka bir bulmaca yanıtlarını ele verir."
        CrosswordIsFixed
        "A team crossword keeps its parts, and stays a team puzzle." "Takım kare bulmacasının bölümleri ve türü değiştirilemez."
        UnknownPrerequisite "prerequisites names a puzzle that does not exist." "Ön koşullardan biri artık yok."
        CircularPrerequisites
        "prerequisites would form a circle, so the puzzle could never open."
        "Ön koşullar birbirini beklediği için bulmaca hiç açılamaz."
    }
    BAD_REQUEST "too_many_parts" {
        TooManyParts { limit: usize } "A puzzle has a limit of {limit} parts." "Bir bulmacada en çok {limit} bölüm olabilir."
    }
    BAD_REQUEST "invalid_regex" {
        InvalidRegex { field: String, cause: String }
        "{field} is not a valid regular expression: {cause}" "{field} geçerli bir düzenli ifade değil: {cause}"
    }
    BAD_REQUEST "level_not_for_teams" {
        LevelNotForTeams "The level must be approved with the audience team." "Kare bulmaca takımlar için onaylanmış olmalı."
    }
    CONFLICT "puzzle_begun" {
        PuzzleBegun
        "Somebody has begun this puzzle, so its parts and rules are fixed. You can add an accepted answer, or unpublish it."
        "Bu bulmacaya başlandığı için bölüm sayısı, puanları ve kuralları değiştirilemez. Metinlerini ve yanıtlarını düzeltebilir ya da yayından kaldırabilirsiniz."
    }
    CONFLICT "puzzle_unpublished" {
        RejudgeUnpublished
        "Earlier guesses can be judged again only while the puzzle is published."
        "Önceki tahminler yalnızca bulmaca yayındayken yeniden değerlendirilebilir."
    }
    CONFLICT "in_tournament" {
        InTournament
        "The puzzle is in a tournament, whose team size it must go on fitting."
        "Bulmaca bir turnuvada; turnuvanın takım büyüklüğüne uygun kalmalı."
    }
    CONFLICT "is_prerequisite" {
        IsPrerequisite "Another puzzle has this one as a prerequisite." "Bu bulmaca başka bir bulmacanın ön koşulu."
    }
    BAD_REQUEST "invalid_tournament" {
        EndBeforeStart "endsAt must be after startsAt, and both after 1970." "Bitiş başlangıçtan, ikisi de 1970'ten sonra olmalı."
        FreezeOutsideTournament "freezeAt must lie from startsAt to endsAt." "Dondurma, başlangıç ile bitiş arasında olmalı."
        TeamSizeOutOfRange { limit: usize }
        "teamSize must be from 1 to the limit of {limit} members." "Takım büyüklüğü 1 ile {limit} üye arasında olmalı."
        TooManyPuzzles { limit: usize }
        "A tournament has a limit of {limit} puzzles." "Bir turnuvada en çok {limit} bulmaca olabilir."
        UnknownPuzzle { index: usize } "puzzleIds[{index}] does not exist." "puzzleIds[{index}] diye bir bulmaca yok."
        NotForTeams { index: usize } "puzzleIds[{index}] is not a team puzzle." "puzzleIds[{index}] bir takım bulmacası değil."
        BegunBeforeTournament { index: usize }
        "puzzleIds[{index}] has been begun by somebody." "puzzleIds[{index}] bulmacasına başlayan olmuş."
        InAnotherTournament { index: usize }
        "puzzleIds[{index}] is in a tournament already." "puzzleIds[{index}] zaten bir turnuvada."
        UnfitForTeamSize { index: usize }
        "puzzleIds[{index}] cannot be played by a team of teamSize." "puzzleIds[{index}] bu büyüklükte bir takımla oynanamaz."
        SharesLevel { index: usize }
        "puzzleIds[{index}] shares its level with another puzzle." "puzzleIds[{index}] başka bir bulmacayla aynı kareyi kullanıyor."
    }
    CONFLICT "tournament_started" {
        TournamentStarted
        "What has happened cannot change: a time that is past, or the puzzles after the start."
        "Geçmiş bir saat ve başlamış bir turnuvanın bulmacaları değiştirilemez."
        EntriesFixed "The tournament has started, so its entries are fixed." "Turnuva başladığı için katılımlar değiştirilemez."
    }

    // Simulation
    BAD_REQUEST "invalid_runs" {
        InvalidRuns
        "runs must be from 1 to the limit of 10 million runs a batch." "Koşu sayısı 1 ile 10 milyon arasında olmalı."
    }
    BAD_REQUEST "invalid_snapshot" {
        InvalidSnapshot { count: usize, first: String }
        "The snapshot cannot be run. Faults: {count}. The first is at {first}."
        "Etkinlik dosyası çalıştırılamıyor. Hata sayısı: {count}. İlki: {first}."
    }
    BAD_REQUEST "invalid_study" {
        OneStudy "Give one of compare, sweep and balance at most." "Karşılaştırma, tarama ve dengelemeden yalnızca biri seçilebilir."
    }
    CONFLICT "no_report" {
        NoReport { status: &'static str }
        "The batch is {status}, so it has no report." "Simülasyon başarıyla bitmediği için raporu yok."
    }

    // Hosted events
    BAD_REQUEST "invalid_binding" {
        UnknownActivity { activity: String }
        "bindings names {activity}, which is not in activitiesById." "{activity} adlı bir etkinlik türü dosyada yok."
        ActivityBoundTwice { activity: String } "bindings names {activity} twice." "{activity} iki kez eşlenmiş."
        IdleBinding { activity: String, earlier: String }
        "The binding of {activity} would never be taken, since {earlier} fits the same play first."
        "{activity} eşlemesi hiç kullanılmaz; aynı çözüme önce {earlier} uyuyor."
        BindingWithDifficulty { activity: String }
        "The binding of {activity} cannot have a difficulty." "{activity} eşlemesinde zorluk seçilemez."
    }
    BAD_REQUEST "unfillable_tile" {
        UnfillableTile { tile: String }
        "No binding can fill the tile {tile}: none of its rules has a bound activity that drops what it accepts, in a group size that real play gives."
        "{tile} karosu doldurulamaz: kurallarından hiçbiri, istediği ödülü düşüren ve gerçek oyunla eşlenmiş bir etkinliğe bağlı değil."
    }
    BAD_REQUEST "invalid_event" {
        MaxTeamSizeOutOfRange { limit: usize }
        "maxTeamSize must be from 1 to the limit of {limit} members." "Takım büyüklüğü 1 ile {limit} üye arasında olmalı."
        StartTooFar "startsAt must be within ten years." "Başlangıç on yıl içinde olmalı."
        UnknownTile { tile: String } "The board has no tile {tile}." "Tahtada {tile} diye bir karo yok."
        UnknownCapability { capability: String }
        "No rule asks for the capability {capability}." "Hiçbir kural {capability} yeteneğini aramıyor."
    }
    BAD_REQUEST "roster_too_large" {
        RosterTooLarge { members: usize, limit: usize }
        "This event takes teams of up to {limit}. Your team has {members}."
        "Bu etkinliğe en çok {limit} kişilik takımlar katılabilir. Takımınızda {members} üye var."
    }
    CONFLICT "on_another_roster" {
        OnAnotherRoster { name: String }
        "{name} has entered this event with another team." "{name} bu etkinliğe başka bir takımla katılmış."
    }
    CONFLICT "event_started" {
        EventStarted "The event has started, so this is fixed." "Etkinlik başladığı için bu değiştirilemez."
    }
    CONFLICT "event_not_started" { EventNotStarted "The event has not started." "Etkinlik henüz başlamadı." }
    CONFLICT "event_over" { EventOver "This event is over." "Bu etkinlik sona erdi." }
    CONFLICT "no_entries" { NoEntries "No team has entered this event." "Bu etkinliğe katılan takım yok." }
}
