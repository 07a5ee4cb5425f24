#include "support/fixtures.hpp"

#include "store/assets.hpp"

#include <cstdlib>

namespace retroscena::test {

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(RETROSCENA_SOURCE_DIR) / relative;
}

const Texts& texts(Language language) {
    static const Texts english = load_texts(Language::english).value();
    static const Texts italian = load_texts(Language::italian).value();
    return language == Language::italian ? italian : english;
}

TempDir::TempDir() {
    std::string name = std::filesystem::temp_directory_path() / "retroscena-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    path_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace retroscena::test
