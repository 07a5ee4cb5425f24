#include "content/document.hpp"

#include "base/limits.hpp"
#include "base/strings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace retroscena {
namespace {

using Json = nlohmann::ordered_json;

std::size_t line_at(std::string_view bytes, std::size_t position) {
    return 1 + std::ranges::count(bytes.substr(0, position), '\n');
}

// The sorted kind of object, since the ordered one takes quadratic time to read many members.
Result<nlohmann::json> parse_json(std::string_view bytes) {
    bool too_deep = false;
    const auto keep = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        too_deep = too_deep || static_cast<std::size_t>(depth) > limits::nesting;
        return !too_deep;
    };
    try {
        auto json = nlohmann::json::parse(bytes, keep);
        return too_deep ? Result<nlohmann::json>(refuse("document.too_deep", limits::nesting)) : std::move(json);
    } catch (const nlohmann::json::parse_error& error) {
        return refuse("document.not_json", line_at(bytes, error.byte - 1));
    } catch (const nlohmann::json::out_of_range&) {
        return refuse("document.huge_number");
    }
}

DocumentValue value_of(const nlohmann::json& json) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number_unsigned()) {
        return static_cast<std::int64_t>(std::min<std::uint64_t>(json.get<std::uint64_t>(), INT64_MAX));
    }
    if (json.is_number_integer()) {
        return json.get<std::int64_t>();
    }
    if (json.is_string()) {
        return json.get<std::string>();
    }
    if (json.is_array() && std::all_of(json.begin(), json.end(), [](const auto& each) { return each.is_string(); })) {
        return json.get<std::vector<std::string>>();
    }
    return {};
}

struct ToJson {
    Json operator()(std::monostate /*nothing*/) const { return nullptr; }
    Json operator()(const auto& value) const { return value; }
};

} // namespace

Result<Document> Document::parse(std::string_view bytes, DocumentFormat format) {
    const auto json = parse_json(bytes);
    if (!json) {
        return pass_on(json);
    }
    Document document;
    for (const auto& member : json->items()) {
        if (!member.value().is_null()) {
            document.unread_.emplace(member.key(), value_of(member.value()));
        }
    }
    if (document.text("format") != format.name) {
        return refuse("document.wrong_format", format.name);
    }
    if (const int version = document.number("version", std::nullopt, 1, INT32_MAX); version > format.version) {
        return refuse("document.newer", version, format.version);
    }
    return document;
}

template <class T>
T Document::take(std::string_view key, const std::optional<T>& fallback, std::string_view wrong_type) {
    const auto found = unread_.find(key);
    if (found == unread_.end()) {
        if (!fallback) {
            fail(message("document.missing", key));
        }
        return fallback.value_or(T{});
    }
    const auto member = unread_.extract(found);
    if (T* value = std::get_if<T>(&member.mapped())) {
        return std::move(*value);
    }
    fail(message(wrong_type, key));
    return {};
}

std::string Document::text(std::string_view key, const std::optional<std::string>& fallback) {
    return take(key, fallback, "document.needs_text");
}

std::vector<std::string> Document::texts(std::string_view key) {
    return take<std::vector<std::string>>(key, std::nullopt, "document.needs_texts");
}

bool Document::flag(std::string_view key, bool fallback) {
    return take<bool>(key, fallback, "document.needs_flag");
}

int Document::number(std::string_view key, std::optional<int> fallback, int least, int most) {
    const auto value = take<std::int64_t>(key, fallback, "document.needs_number");
    if (value < least || value > most) {
        fail(message("document.out_of_range", key, least, most));
        return least;
    }
    return static_cast<int>(value);
}

void Document::fail(Message why) {
    if (!fault_) {
        fault_ = std::move(why);
    }
}

Result<void> Document::check() const {
    if (fault_) {
        return Refusal(*fault_);
    }
    if (!unread_.empty()) {
        return refuse("document.unknown", excerpt(unread_.begin()->first));
    }
    return {};
}

std::string print_document(DocumentFormat format, const std::vector<std::pair<std::string, DocumentValue>>& members) {
    Json json = {{"format", format.name}, {"version", format.version}};
    for (const auto& [key, value] : members) {
        json[key] = std::visit(ToJson{}, value);
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace retroscena
