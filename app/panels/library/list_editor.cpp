#include "base/letters.hpp"
#include "base/limits.hpp"
#include "panels/library/desk.hpp"
#include "panels/library/list_views.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"

namespace retroscena::library {
namespace {

using namespace ui;

/// What the preview of a file and the editor of a kept list have in common.
class ListForm : public Editor {
public:
    ListForm(Desk& desk, std::string name, std::string replaces)
        : Editor(desk, Shelf::lists, std::move(name), std::move(replaces)),
          games_(games_for(desk.session.bench(), Shelf::lists)) {}

protected:
    [[nodiscard]] std::optional<Message> obstacle() const override {
        if (job_.running()) {
            return message("library.working");
        }
        return !reading_ || reading_->list.entries.empty() ? std::optional(message("library.list_empty"))
                                                           : std::nullopt;
    }

    [[nodiscard]] std::vector<Play> plays() const override {
        std::vector<Play> ways;
        for (const Game* game : games_) {
            const bool none = reading_ && reading_->suited[ways.size()] == 0;
            ways.push_back(
                {.id = std::string(game->name),
                 .label = game->title(),
                 .game = game,
                 .obstacle = none ? std::optional(message("library.none_suits", game->title())) : std::nullopt});
        }
        return ways;
    }

    [[nodiscard]] std::function<LibraryItem()> maker(const std::string& name) const override {
        return [name, reading = reading_] {
            return LibraryItem(std::make_shared<const WordList>(WordList{name, reading->list.entries}));
        };
    }

    void draw_counts(Context& ui) const {
        for (std::size_t index = 0; index < games_.size(); ++index) {
            const std::size_t count = reading_->suited[index];
            const Message game = games_[index]->title();
            notice(ui, count > 0 ? Notice::success : Notice::warning,
                   count > 0 ? ui.say("library.suit", game, count) : ui.say("library.none_suits", game));
        }
    }

    std::vector<const Game*> games_;
    std::shared_ptr<ListReading> reading_;
    Job job_;
};

class ListPreview final : public ListForm {
public:
    ListPreview(Desk& desk, SharedSource source)
        : ListForm(desk, "", ""), source_(std::move(source)), typed_(source_ == nullptr), wants_keyboard_(typed_) {
        suggest_name(typed_ ? desk.session.texts()("library.my_list") : stem_of(*source_));
        if (!typed_) {
            could_be_poem_ = poem_in(*source_).has_value();
            read();
        }
    }

private:
    [[nodiscard]] Message title() const override {
        return typed_ ? message("library.new_list") : message("library.preview", composed(source_->name));
    }

    void read() {
        job_.start([this, source = source_, choices = choices_, games = games_](const Job::Progress& progress) {
            auto read = read_list(*source, choices, games, progress).map([](ListReading reading) {
                return std::make_shared<ListReading>(std::move(reading));
            });
            return Job::Sequel([this, result = std::move(read)] { show(result); });
        });
        job_.finish();
    }

    void show(const Result<std::shared_ptr<ListReading>>& result) {
        reading_ = result.value_or(nullptr);
        refusal_ = result ? std::nullopt : std::optional(result.error());
        if (reading_) {
            // Only the reading's shape is kept, so that a choice that finds no words can be taken back.
            const WordImport& list = reading_->list;
            shape_ = WordImport{.layout = list.layout,
                                .header = list.header,
                                .columns = list.columns,
                                .word_column = list.word_column,
                                .meaning_column = list.meaning_column,
                                .sheets = list.sheets,
                                .sheet = list.sheet};
            suggest_name(list.title);
        }
    }

    void draw_form(Context& ui, Rect area) override {
        if (job_.finish()) {
            ui.animate();
        }
        const Rect side = cut_pane(ui, area, 0.44F);
        draw_side(ui, side);
        if (job_.running()) {
            if (draw_progress(ui, area, job_)) {
                job_.cancel();
                show(refuse("import.cancelled"));
                ui.animate();
            }
        } else if (reading_) {
            draw_found(ui, area);
        } else {
            draw_nothing(ui, area);
        }
    }

    void draw_side(Context& ui, Rect area) {
        const Region side(ui, "library.reading", area);
        if (typed_) {
            draw_text(ui, area.height() * 0.5F);
        }
        if (reading_) {
            draw_counts(ui);
        }
        const bool plain_text = source_ && !source_->bytes.starts_with("PK");
        if (shape_ && draw_choices(ui, *shape_, choices_, plain_text)) {
            read();
            ui.animate();
        }
        for (std::size_t index = 0; reading_ && index < reading_->list.notes.size(); ++index) {
            notice(ui, Notice::info, ui.say(reading_->list.notes[index]));
        }
        if (could_be_poem_ && button(ui, "library.as_poem", ui.say("library.as_poem"), {.icon = icon::swap})) {
            desk().editors.push_back(preview_poem(desk(), source_));
            close();
        }
    }

    void draw_text(Context& ui, float height) {
        const Edit edit = text_area(ui, "library.text", text_, height,
                                    {.hint = ui.say("library.list_hint"),
                                     .focus = std::exchange(wants_keyboard_, false),
                                     .most_bytes = limits::file_bytes});
        if (edit.changed) {
            source_ = std::make_shared<const Source>(Source{ui.say("library.typed"), text_});
            read();
        }
    }

    void draw_nothing(Context& ui, Rect area) {
        const Region region(ui, "library.nothing", area);
        if (!refusal_ || (typed_ && trimmed(text_).empty())) {
            empty_state(ui, icon::list, ui.say("library.list_will_show"));
            return;
        }
        notice(ui, Notice::error, composed(ui.say(*refusal_)));
        if ((shape_ || refusal_->key == "import.cancelled") && button(ui, "library.again", ui.say("library.again"))) {
            choices_ = {};
            read();
            ui.animate();
        }
    }

    void draw_found(Context& ui, Rect area) {
        const WordImport& list = reading_->list;
        const Region region(ui, "library.found", area);
        segmented(ui, "library.show",
                  {ui.say("library.words", list.entries.size()), ui.say("library.skipped", list.skipped_total)}, page_);
        fill(ui, content_rect(), ui.theme().background, ui.px(6));
        const Region rows(ui, page_ == 0 ? "library.entries" : "library.skips", content_rect().inset(ui.px(4)));
        if (page_ == 0) {
            draw_entries(ui, list.entries, false);
        } else {
            draw_skipped(ui, list);
        }
    }

    SharedSource source_;
    bool typed_;
    bool wants_keyboard_;
    bool could_be_poem_ = false;
    std::string text_;
    ImportChoices choices_;
    std::optional<WordImport> shape_;
    std::optional<Message> refusal_;
    int page_ = 0;
};

class ListEditor final : public ListForm {
public:
    ListEditor(Desk& desk, const WordList& list, std::string name, std::string replaces)
        : ListForm(desk, std::move(name), std::move(replaces)) {
        job_.start([this, entries = list.entries, games = games_](const Job::Progress& progress) mutable {
            auto suited = count_suited(entries, games, progress);
            auto read = std::make_shared<ListReading>(ListReading{{.entries = std::move(entries)}, std::move(suited)});
            return Job::Sequel([this, read] { reading_ = read; });
        });
    }

private:
    [[nodiscard]] Message title() const override { return message("library.edit_list"); }

    void draw_form(Context& ui, Rect area) override {
        job_.finish();
        if (job_.running()) {
            if (draw_progress(ui, area, job_)) {
                close();
            }
            return;
        }
        draw_side(ui, cut_pane(ui, area, 0.44F));
        fill(ui, area, ui.theme().background, ui.px(6));
        const Region rows(ui, "library.entries", area.inset(ui.px(4)));
        if (const auto place = std::exchange(scroll_to_, std::nullopt)) {
            scroll_to_row(*place, ui.px(28));
            ui.animate();
        }
        if (const auto touch = draw_entries(ui, reading_->list.entries, true, selected_)) {
            if (touch->removes) {
                remove(touch->index);
            }
            select(touch->removes ? std::nullopt : std::optional(touch->index));
            ui.animate();
        }
    }

    void draw_side(Context& ui, Rect area) {
        const Region side(ui, "library.word_form", area);
        caption(ui, ui.say("library.word"));
        bool submitted =
            text_box(ui, "library.word", word_, {.focus = std::exchange(wants_keyboard_, false)}).submitted;
        caption(ui, ui.say("library.meaning"));
        submitted = text_box(ui, "library.meaning", meaning_).submitted || submitted;
        if (button(ui, "library.add_word", ui.say(selected_ ? "library.change_word" : "library.add_word"),
                   {.icon = selected_ ? icon::check : icon::plus}) ||
            submitted) {
            enter_word();
            wants_keyboard_ = true;
            ui.animate();
        }
        if (selected_) {
            ImGui::SameLine();
            if (button(ui, "library.leave_word", ui.say("library.cancel"))) {
                select(std::nullopt);
            }
        }
        notice(ui, Notice::error, problem_ ? ui.say(*problem_) : "");
        separator(ui);
        text(ui, ui.say("library.words", reading_->list.entries.size()), {.face = Face::semibold});
        draw_counts(ui);
        caption(ui, ui.say("library.edit_hint"));
    }

    /// The reading to change. A save that was cancelled may still be copying the old one.
    ListReading& own_reading() {
        if (reading_.use_count() > 1) {
            reading_ = std::make_shared<ListReading>(*reading_);
        }
        return *reading_;
    }

    void tally(const std::string& word, int change) {
        for (std::size_t game = 0; game < games_.size(); ++game) {
            own_reading().suited[game] += games_[game]->suits(word) ? change : 0;
        }
    }

    void select(std::optional<std::size_t> index) {
        const WordEntry entry = index ? reading_->list.entries[*index] : WordEntry{};
        selected_ = index;
        word_ = entry.word;
        meaning_ = entry.meaning;
        problem_.reset();
    }

    void remove(std::size_t index) {
        auto& entries = own_reading().list.entries;
        tally(entries[index].word, -1);
        entries.erase(entries.begin() + index);
    }

    void enter_word() {
        auto& entries = own_reading().list.entries;
        const auto entry = typed_entry(word_, meaning_);
        if (!entry) {
            problem_ = entry.error();
            return;
        }
        const std::size_t twin = std::ranges::find(entries, entry->word, &WordEntry::word) - entries.begin();
        if (twin < entries.size() && twin != selected_) {
            problem_ = message("library.word_twice", entry->word);
            scroll_to_ = twin;
            return;
        }
        scroll_to_ = selected_.value_or(entries.size());
        if (selected_) {
            remove(*selected_);
        }
        entries.insert(entries.begin() + *scroll_to_, *entry);
        tally(entry->word, 1);
        select(std::nullopt);
    }

    std::string word_;
    std::string meaning_;
    std::optional<std::size_t> selected_;
    std::optional<std::size_t> scroll_to_;
    std::optional<Message> problem_;
    bool wants_keyboard_ = true;
};

} // namespace

std::unique_ptr<Editor> preview_list(Desk& desk, SharedSource source) {
    return std::make_unique<ListPreview>(desk, std::move(source));
}

std::unique_ptr<Editor> edit_list(Desk& desk, const WordList& list, std::string name, std::string replaces) {
    return std::make_unique<ListEditor>(desk, list, std::move(name), std::move(replaces));
}

} // namespace retroscena::library
