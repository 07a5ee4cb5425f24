#include "content/library.hpp"

#include <algorithm>

namespace retroscena {

const WordList* Library::list(std::string_view name) const {
    const auto found = std::ranges::find_if(lists, [&](const auto& each) { return each->name == name; });
    if (found == lists.end()) {
        return nullptr;
    }
    return (*found)->whole ? (*found)->whole().get() : found->get();
}

const Poem* Library::poem(std::string_view name) const {
    const auto found = std::ranges::find(poems, name, &Poem::name);
    return found == poems.end() ? nullptr : &*found;
}

const Roster* Library::roster(std::string_view name) const {
    const auto found = std::ranges::find(rosters, name, &Roster::name);
    return found == rosters.end() ? nullptr : &*found;
}

std::string Library::default_list() const {
    return preferred_list.empty() ? std::string(code_of(language)) : preferred_list;
}

Message list_label(const std::string& name) {
    return language_from(name) ? message("library.builtin.list." + name) : verbatim(name);
}

} // namespace retroscena
