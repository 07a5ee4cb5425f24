#include "engine/view.hpp"

#include "engine/trace.hpp"

#include <algorithm>
#include <charconv>

namespace retroscena {

std::string_view Field::name() const {
    const std::string_view last = std::string_view(path).substr(path.rfind('.') + 1);
    return last.substr(0, last.find('['));
}

Message Field::label() const {
    return message("name." + std::string(name()));
}

void Field::mask_if_secret() {
    if (secret) {
        value = mask;
        wording = {};
        masked = true;
    }
}

std::string item(std::string_view list, std::size_t index, std::string_view member) {
    const std::string number = std::to_string(index);
    std::string path;
    path.reserve(list.size() + number.size() + member.size() + 3);
    path.append(list).append("[").append(number).append(member.empty() ? "]" : "].").append(member);
    return path;
}

const Field* View::find(std::string_view path) const {
    const auto found = std::ranges::find(fields, path, &Field::path);
    return found == fields.end() ? nullptr : &*found;
}

std::string View::text(std::string_view path) const {
    const Field* field = find(path);
    return field != nullptr ? field->value : "";
}

Number View::number(std::string_view path) const {
    const std::string digits = text(path);
    Number number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

std::vector<std::string> View::paths() const {
    std::vector<std::string> paths;
    paths.reserve(fields.size());
    for (const Field& field : fields) {
        paths.push_back(field.path);
    }
    return paths;
}

std::vector<Change> changes_between(const View& before, const View& after) {
    std::vector<Change> changes;
    for (const Field& field : after.fields) {
        const Field* old = before.find(field.path);
        if (old == nullptr) {
            changes.push_back({.path = field.path, .after = field.value, .added = true});
        } else if (old->value != field.value) {
            changes.push_back({field.path, old->value, field.value});
        }
    }
    for (const Field& old : before.fields) {
        if (after.find(old.path) == nullptr) {
            changes.push_back({.path = old.path, .before = old.value});
        }
    }
    return changes;
}

} // namespace retroscena
