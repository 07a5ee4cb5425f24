#pragma once

#include <string_view>

namespace retroscena {

/// What a name in a header, or a key in JSON, says of its column.
enum class ColumnRole {
    unknown,
    word,    ///< "parola", "lemma", "words"
    meaning, ///< "significato", "definition"
    content, ///< "italiano", "nome": may be either.
    service, ///< "id", "livello", "note": is neither.
};

/// The role of a name that is known as a whole, whatever its case and punctuation.
ColumnRole role_of(std::string_view name);

/// Also of a short name that has a known word in it, such as "Parola da indovinare".
ColumnRole likely_role_of(std::string_view name);

} // namespace retroscena
