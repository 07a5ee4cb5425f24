#pragma once

#include "engine/explain.hpp"
#include "engine/interpreter.hpp"
#include "session/attention.hpp"
#include "session/clock.hpp"
#include "session/recovery.hpp"
#include "session/requests.hpp"
#include "store/scores.hpp"
#include "store/settings.hpp"

#include <set>

namespace retroscena {

struct SessionSetup {
    Catalogue catalogue;
    Library library;
    Settings settings;
    std::filesystem::path data_dir;
    std::filesystem::path record; ///< Where `--record` writes, if anywhere.
    std::optional<int> seed;      ///< For the first round of each game.
    std::uint64_t entropy = 0;
    int today = 0; ///< As YYYYMMDD: the seed of a game that has a round of the day.
};

/// How a game came to its present step, for whatever glows or moves.
struct Arrival {
    double time = -1e9; ///< On the clock of `tick`.
    bool live = false;  ///< The step was just made. Otherwise it was sought or loaded, and nothing should animate.
    long serial = 0;    ///< Differs at each arrival.
};

/// Tells one round from every other that the window has shown.
struct RoundId {
    long generation = 0;
    std::string_view game;
    int round = -1;

    auto operator<=>(const RoundId&) const = default;
};

/// Everything that the window shows, with no drawing in it: the workbench, and what joins it to the clock, the
/// leaderboard and the disk. Every game always has a round.
class Session {
public:
    /// `texts` must outlive it.
    Session(Texts& texts, SessionSetup setup);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // Changing a game.

    /// Any command of the language, for the active game.
    Result<Reply> run(const Command& command);

    /// Makes a game active first.
    Result<Reply> run_in(std::string_view game, const Command& command);
    void activate(std::string_view game);

    /// Deals a round, and remembers its settings for the next start.
    Result<Reply> deal(std::string_view game, Options options);

    /// A slider in motion: every view shows the value, and no step is made. `run` the `set` when it is released.
    Result<void> preview(const std::string& path, const std::string& value);
    void end_preview();

    /// Shows the active round's secret in the panels, which makes it assisted, or masks it again.
    void show_secret(bool shown);

    /// Whether a lesson has revealed the active round's secret, and so to the class. `show_secret` never does that.
    [[nodiscard]] bool revealed_by_lesson() const;

    /// Lets time pass. `counting` is false while the active board cannot be seen. Just before a time-out it calls
    /// `last_chance`, in which a board may make a move. Returns the seconds until it next has something to do.
    std::optional<double> tick(double now, bool counting, const std::function<void()>& last_chance = {});
    Clock& clock() { return clock_; }

    /// Shows another workbench, as a lesson does: nothing is scored, and the user's own waits for `give_back`.
    void borrow(Workbench bench);
    void give_back();
    [[nodiscard]] bool borrowed() const { return own_bench_.has_value(); }

    // Reading. What is returned by reference lasts until the next change.

    [[nodiscard]] const Workbench& bench() const { return bench_; }
    [[nodiscard]] const Table& active() const { return *bench_.active().value(); }
    [[nodiscard]] const Table& table(std::string_view game) const { return *bench_.table(game).value(); }
    [[nodiscard]] std::string_view active_game() const { return active().game().name; }

    /// Who the panels are. Boards are always Viewer::player.
    [[nodiscard]] Viewer viewer() const {
        return hidden_again_.contains(active_game()) ? Viewer::player : Viewer::inspector;
    }

    /// The present step's fields. Shared, so that a board can go on reading them after it has made a move.
    std::shared_ptr<const View> view(std::string_view game, Viewer viewer);

    /// Differs whenever any view would: a step, a seek, a reveal, a whole second of the clock. Cache by it.
    [[nodiscard]] long revision() const { return revision_; }

    /// Differs whenever the workbench was replaced, after which an old Place means nothing.
    [[nodiscard]] long generation() const { return generation_; }
    [[nodiscard]] RoundId round_id(std::string_view game) const;
    [[nodiscard]] Arrival arrival(std::string_view game) const;

    // Around the games.

    /// Opens the explanation of a field of a game, at its present step or at `place`.
    void ask(std::string_view game, std::string_view path, std::optional<Place> place = {});
    [[nodiscard]] bool is_asked(std::string_view game, std::string_view path) const;

    void announce(Announcement::Kind kind, Message text);
    void show_panel(std::string_view id) { requests_.panels.emplace_back(id); }
    void choose_file(FileRequest request) { requests_.file = std::move(request); }

    /// Lets the user choose where some bytes are saved, and says when they are. `name` gives the extension.
    void save_as(Message title, const std::string& name, std::string bytes);

    /// As `load`, but it also ends a lesson. A refused file changes nothing.
    Result<void> open_recording(const std::filesystem::path& file);

    Attention& attention() { return attention_; }
    Requests& requests() { return requests_; }
    Library& library() { return library_; }
    Scores& scores() { return scores_; }
    [[nodiscard]] const Texts& texts() const { return texts_; }
    [[nodiscard]] const std::filesystem::path& data_dir() const { return data_dir_; }

    /// The window saves them when they change.
    Settings& settings() { return settings_; }

    /// Rounds that nobody has touched are dealt again, from the new language's words and poems.
    void speak(Language language);

    /// The name that rounds are stored under.
    [[nodiscard]] std::string player() const;

    /// The leaderboard's id for a game's present round, if it was stored; else empty.
    [[nodiscard]] std::string stored_id(std::string_view game) const;

    // Interrupted rounds.

    [[nodiscard]] bool has_interrupted() const { return interrupted_.has_value(); }
    void answer_interrupted(bool take_back);

    /// Ends the recording. Unless the window was closed on purpose, the next start offers its rounds back.
    /// Refuses if there are scores that the disk still does not take.
    Result<void> finish(bool on_purpose);

private:
    struct CachedView {
        long revision = -1;
        std::shared_ptr<const View> view;
    };

    Options opening_options(const Game& game, Options options);
    void deal_missing();
    void deal_untouched_again();
    void replaced();
    void changed();
    void took_effect(const Effects& effects, bool stepped, bool moved);
    void store(const Outcome& outcome);

    /// Stores the rounds that are waiting, and returns the id of the last.
    Result<std::string> store_waiting();
    void report_once(const Result<void>& written);

    Texts& texts_;
    Library library_;
    Settings settings_;
    std::filesystem::path data_dir_;
    std::optional<int> seed_;
    int today_;
    Workbench bench_;
    std::optional<Workbench> own_bench_;
    std::optional<Workbench> interrupted_;
    Scores scores_;
    Recovery recovery_;
    std::optional<Recorder> recorder_;
    Clock clock_;
    Attention attention_;
    Requests requests_;

    std::map<std::pair<std::string, Viewer>, CachedView> views_;
    std::map<std::string, Arrival, std::less<>> arrivals_;
    std::map<RoundId, std::string> stored_ids_;
    std::vector<StoredRound> unstored_; ///< Rounds that the disk refused, to try again.
    std::vector<std::string> dealt_today_;
    double now_ = 0;
    long revision_ = 0;
    long generation_ = 0;
    std::set<std::string_view> hidden_again_; ///< The games whose secret was shown and then masked again.
    std::set<RoundId> shown_privately_;
    bool previewing_ = false;
    bool recording_lesson_ = false; ///< The record file holds a borrowed workbench, which is not worth keeping.
    bool write_failed_ = false;
};

} // namespace retroscena
