// JSON to a table: arrays of words, of pairs or of records, and maps of words, however they are grouped.
#include "base/letters.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "content/cell_text.hpp"
#include "content/column_names.hpp"
#include "content/import_run.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace retroscena {
namespace {

enum class Kind : std::uint8_t { scalar, array, object };
using Nodes = std::vector<std::uint32_t>;

/// A document in file order. The library's ordered objects take quadratic time to build, and several times the memory.
class JsonTree : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonTree(ImportRun& run) : run_(run) {}

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] Kind kind(std::size_t node) const { return nodes_[node].kind; }
    [[nodiscard]] std::string_view name(std::size_t node) const {
        return slice(node == 0 ? 0 : nodes_[node - 1].text_end, nodes_[node].name_end);
    }
    [[nodiscard]] std::string_view text(std::size_t node) const {
        return slice(nodes_[node].name_end, nodes_[node].text_end);
    }
    [[nodiscard]] Nodes children(std::size_t node) const {
        Nodes found;
        for (std::uint32_t child = node + 1; child < nodes_[node].next; child = nodes_[child].next) {
            found.push_back(child);
        }
        return found;
    }

    bool null() override { return add(Kind::scalar, ""); }
    bool boolean(bool value) override { return add(Kind::scalar, value ? "1" : "0"); }
    bool number_integer(number_integer_t value) override { return add(Kind::scalar, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Kind::scalar, std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& typed) override { return add(Kind::scalar, typed); }
    bool string(string_t& value) override { return add(Kind::scalar, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::array); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        nodes_[open_.back()].next = nodes_.size();
        open_.pop_back();
        return true;
    }
    bool key(string_t& name) override {
        texts_ += name;
        return true;
    }
    bool parse_error(std::size_t at, const std::string& /*token*/, const nlohmann::json::exception& /*why*/) override {
        broken_at = at;
        return false;
    }

    std::size_t broken_at = 0;
    std::optional<Message> past_limit;

private:
    struct Node {
        std::uint32_t name_end, text_end, next;
        Kind kind;
    };

    [[nodiscard]] std::string_view slice(std::size_t from, std::size_t to) const {
        return trimmed(std::string_view(texts_).substr(from, to - from));
    }

    bool add(Kind kind, std::string_view text) {
        const auto name_end = static_cast<std::uint32_t>(texts_.size());
        texts_ += text;
        nodes_.push_back(
            {name_end, static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(nodes_.size() + 1), kind});
        if (nodes_.size() > limits::words_in_list * 5) {
            past_limit = message("import.too_many_words", limits::words_in_list);
        }
        return !past_limit && run_.goes_on(0, 1);
    }

    bool open(Kind kind) {
        open_.push_back(nodes_.size());
        if (open_.size() > limits::nesting) {
            past_limit = message("import.too_deep", limits::nesting);
        }
        return add(kind, "");
    }

    ImportRun& run_;
    std::string texts_;
    std::vector<Node> nodes_;
    Nodes open_;
};

class Flattener {
public:
    Flattener(const JsonTree& document, ImportRun& run) : json_(document), run_(run) {}

    CellTable table() && {
        walk(0, false);
        // Only an array of arrays can have a header row.
        table_.headless = !has_tuples_;
        return std::move(table_);
    }

private:
    [[nodiscard]] std::size_t count(const Nodes& nodes, Kind kind) const {
        return std::ranges::count(nodes, kind, [this](std::size_t node) { return json_.kind(node); });
    }

    [[nodiscard]] bool names_word(std::size_t member) const {
        return json_.kind(member) == Kind::scalar && role_of(json_.name(member)) == ColumnRole::word;
    }

    [[nodiscard]] bool names_list(std::size_t member) const {
        return json_.kind(member) != Kind::scalar &&
               (role_of(json_.name(member)) == ColumnRole::word ||
                is_among(json_.name(member), " ITEMS ENTRIES LIST LISTA ELENCO CARDS VOCI "));
    }

    void start_row() { table_.start_row(++items_); }

    void walk(std::size_t node, bool in_array) {
        if (table_.overflowed() || !run_.goes_on(node, json_.size())) {
            return;
        }
        if (json_.kind(node) == Kind::scalar) {
            start_row();
            table_.add(0, json_.text(node));
        } else if (json_.kind(node) == Kind::array) {
            walk_array(json_.children(node));
        } else {
            walk_object(json_.children(node), in_array);
        }
    }

    /// Short arrays side by side are the rows of a table; long ones are groups of words.
    void walk_array(const Nodes& items) {
        const auto is_tuple = [this](std::size_t item) {
            const Nodes cells = json_.children(item);
            return json_.kind(item) == Kind::array && cells.size() <= 4 && count(cells, Kind::scalar) == cells.size();
        };
        const bool tuples = !items.empty() && std::ranges::all_of(items, is_tuple);
        has_tuples_ |= tuples;
        for (const std::size_t item : items) {
            if (!tuples) {
                walk(item, true);
                continue;
            }
            start_row();
            for (std::size_t column = 0; const std::size_t cell : json_.children(item)) {
                table_.add(column++, json_.text(cell));
            }
        }
    }

    void walk_object(const Nodes& members, bool in_array) {
        const std::size_t scalars = count(members, Kind::scalar);
        const bool has_list = std::ranges::any_of(members, [this](std::size_t one) { return names_list(one); });
        const bool has_word = std::ranges::any_of(members, [this](std::size_t one) { return names_word(one); });
        // A map of words may well have "parola" among them.
        const bool record = in_array ? has_word || (!has_list && scalars > 0) : has_word && are_fields(members);
        const bool lone_pair = members.size() == 1 && role_of(json_.name(members[0])) == ColumnRole::unknown;
        if (record && !lone_pair) {
            add_record("", members);
        } else if (scalars == members.size()) {
            for (const std::size_t member : members) {
                start_row();
                table_.add(0, json_.name(member));
                table_.add(1, json_.text(member));
            }
        } else {
            walk_groups(members, has_list && members.size() < 20);
        }
    }

    [[nodiscard]] bool are_fields(const Nodes& members) const {
        const auto known = [this](std::size_t one) { return role_of(json_.name(one)) != ColumnRole::unknown; };
        return !members.empty() && std::ranges::count_if(members, known) * 2 >= std::ssize(members);
    }

    void walk_groups(const Nodes& members, bool only_lists) {
        for (const std::size_t member : members) {
            const std::string_view name = json_.name(member);
            const Nodes inner = json_.children(member);
            if (json_.kind(member) == Kind::scalar && is_among(name, " TITLE TITOLO NAME NOME ") && items_ == 0) {
                run_.list.title = excerpt(on_one_line(json_.text(member)));
            } else if (json_.kind(member) == Kind::scalar || (only_lists && !names_list(member)) ||
                       is_among(name, " META METADATA INFO SETTINGS TAGS ")) {
                run_.skip(items_ + 1, name, message("import.skip_not_list"));
            } else if (json_.kind(member) == Kind::object && are_fields(inner) &&
                       std::ranges::none_of(inner, [this](std::size_t one) { return names_list(one); })) {
                add_record(name, inner);
            } else {
                if (!names_list(member) && members.size() > 1) {
                    run_.note(message("import.note_groups", excerpt(on_one_line(name))));
                }
                walk(member, false);
            }
        }
    }

    std::size_t column_named(std::string_view name) {
        if (const auto known = columns_.find(name);
            known != columns_.end() || columns_.size() > CellTable::most_columns) {
            return known == columns_.end() ? CellTable::most_columns : known->second;
        }
        table_.names.push_back(on_one_line(name));
        return columns_[std::string(name)] = table_.names.size() - 1;
    }

    /// `label` is the key that the record stands under, which may be the word.
    void add_record(std::string_view label, const Nodes& members) {
        std::map<std::size_t, std::string_view> cells;
        if (!label.empty()) {
            cells[column_named("")] = label;
        }
        for (const std::size_t member : members) {
            const bool listed = json_.kind(member) == Kind::array && !json_.children(member).empty();
            cells[column_named(json_.name(member))] = json_.text(listed ? member + 1 : member);
        }
        start_row();
        for (const auto& [column, text] : cells) {
            table_.add(column, text);
        }
    }

    const JsonTree& json_;
    ImportRun& run_;
    CellTable table_;
    std::map<std::string, std::size_t, std::less<>> columns_;
    std::size_t items_ = 0;
    bool has_tuples_ = false;
};

/// Forgives a comma before a closing bracket, and makes an array of JSON Lines. Line numbers stay as they were.
std::string forgiving(std::string_view text) {
    std::string mended;
    bool in_string = false;
    bool several = false;
    std::size_t last = 0; // Of the characters outside strings that are not white space.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (!in_string && (c == ']' || c == '}') && mended[last] == ',') {
            mended[last] = ' ';
        } else if (!in_string && c == '{' && mended[last] == '}') {
            mended += ',';
            several = text.starts_with('{');
        }
        last = in_string || static_cast<unsigned char>(c) <= ' ' ? last : mended.size();
        mended += c;
        if (in_string && c == '\\' && at + 1 < text.size()) {
            mended += text[++at];
        }
        in_string ^= c == '"';
    }
    return several ? '[' + mended + ']' : mended;
}

} // namespace

Result<CellTable> read_json(std::string_view text, ImportRun& run) {
    const std::string mended = forgiving(text);
    JsonTree document(run);
    if (nlohmann::json::sax_parse(mended, &document, nlohmann::json::input_format_t::json, true, true)) {
        return Flattener(document, run).table();
    }
    if (document.past_limit) {
        return Refusal(*document.past_limit);
    }
    const std::string_view good = std::string_view(mended).substr(0, std::max<std::size_t>(document.broken_at, 1) - 1);
    return refuse("import.broken_json", 1 + std::ranges::count(good, '\n'));
}

} // namespace retroscena
