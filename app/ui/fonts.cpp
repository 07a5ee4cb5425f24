#include "ui/fonts.hpp"

#include "store/assets.hpp"
#include "store/files.hpp"
#include "ui/compat.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace retroscena::ui {
namespace {

struct FaceFile {
    std::string_view name;
    /// ImGui sizes a font by the height of its line, which is this many ems.
    float line;
    /// The share of the line that is above the baseline.
    float ascent;
};

constexpr std::array<FaceFile, 6> faces{{{"Inter-Regular.otf", 1.21F, 0.801F},
                                         {"Inter-SemiBold.otf", 1.21F, 0.801F},
                                         {"Inter-Bold.otf", 1.21F, 0.801F},
                                         {"Inter-Italic.otf", 1.21F, 0.801F},
                                         {"JetBrainsMono-Regular.ttf", 1.32F, 0.773F},
                                         {"fontawesome-webfont.ttf", 1.0F, 0.857F}}};

constexpr std::size_t budget_bytes = std::size_t{4} << 20;
constexpr std::size_t budget_sheets = 40;
constexpr int tallest_line = 512;
/// Up to this height a face is for reading, and likely to need the whole alphabet.
constexpr int tallest_reading_line = 64;
constexpr char32_t first_icon = 0xF000;
constexpr char32_t last_icon = 0xF2FF;
/// Neither Inter nor JetBrains Mono has the scripts from here on.
constexpr char32_t first_unsupported = 0x2E80;

/// Every height below 32, then eight rungs to each doubling.
int line_height(Face face, float size) {
    const float wanted = std::ceil(size * faces[static_cast<std::size_t>(face)].line);
    const unsigned height = wanted >= 6 ? static_cast<unsigned>(std::min<float>(wanted, tallest_line)) : 6;
    const unsigned step = height < 32 ? 1 : std::bit_floor(height) / (height < 64 ? 16 : 8);
    return static_cast<int>(height - height % step);
}

void add_range(std::u32string& letters, char32_t first, char32_t last) {
    for (char32_t letter = first; letter <= last; ++letter) {
        letters += letter;
    }
}

std::u32string first_letters(Face face, int height) {
    if (face == Face::icons) {
        return U" \uf128";
    }
    std::u32string letters = U" .?";
    if (height <= tallest_reading_line) {
        add_range(letters, ' ', '~');
        letters += U"àèéìòùÀÈÉÌÒÙ«»‘’“”…·•×−–—→€";
    }
    return letters;
}

bool can_have(Face face, char32_t letter) {
    return face == Face::icons ? letter >= first_icon && letter <= last_icon
                               : letter >= ' ' && letter < first_unsupported;
}

/// A reading size takes a new letter's neighbours too, so that a Greek text costs a few bakes and not one per letter.
std::u32string missing_from(const std::u32string& baked, Face face, int height, std::string_view text) {
    const bool reading = face != Face::icons && height <= tallest_reading_line;
    std::u32string missing;
    // Nearly every text is plain ASCII, which a reading size has from the start.
    if (reading && std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return missing;
    }
    while (!text.empty()) {
        const char32_t letter = compat::take_code_point(text);
        if ((reading && letter < 0x80) || !can_have(face, letter) || std::ranges::binary_search(baked, letter) ||
            missing.find(letter) != std::u32string::npos) {
            continue;
        }
        const char32_t neighbours = reading ? 0x1F : 0;
        add_range(missing, letter & ~neighbours, letter | neighbours);
    }
    return missing;
}

Face face_for(Face asked, std::string_view text) {
    return !text.empty() && can_have(Face::icons, compat::take_code_point(text)) ? Face::icons : asked;
}

} // namespace

Result<FontFiles> load_fonts() {
    return load_fonts(asset_path("fonts"));
}

Result<FontFiles> load_fonts(const std::filesystem::path& folder) {
    FontFiles files;
    for (std::size_t at = 0; at < faces.size(); ++at) {
        const std::filesystem::path path = folder / faces[at].name;
        Result<std::string> bytes = read_file(path);
        if (!bytes) {
            return refuse("ui.font_missing", bytes.error());
        }
        files[at] = std::move(*bytes);
        if (ImFontAtlas trial;
            !compat::bake(trial, files[at], 8, 0, first_letters(static_cast<Face>(at), tallest_line))) {
            return refuse("ui.font_damaged", path.string());
        }
    }
    return files;
}

struct Fonts::Sheet {
    explicit Sheet(const Textures& owner) : textures(owner) {}
    ~Sheet() { textures.destroy(atlas.TexID); }

    const Textures& textures;
    ImFontAtlas atlas;
    /// Sorted. It includes those that the face turned out not to have, so that they are not asked for again.
    std::u32string letters;
    std::size_t bytes = 0;
    bool used = true;
};

Fonts::Fonts(FontFiles files, Textures textures) : files_(std::move(files)), textures_(std::move(textures)) {}

Fonts::~Fonts() = default;

ImFont& Fonts::get(Face face, float size, std::string_view text) {
    face = face_for(face, text);
    const int height = line_height(face, size);
    std::unique_ptr<Sheet>& sheet = sheets_[{face, height}];
    if (!sheet) {
        std::u32string letters = first_letters(face, height);
        std::ranges::sort(letters);
        sheet = bake(face, height, letters + missing_from(letters, face, height, text));
    } else if (const std::u32string missing = missing_from(sheet->letters, face, height, text); !missing.empty()) {
        // What this frame has drawn so far still points into the old texture.
        replaced_.push_back(std::exchange(sheet, bake(face, height, sheet->letters + missing)));
    }
    sheet->used = true;
    return *sheet->atlas.Fonts[0];
}

std::unique_ptr<Fonts::Sheet> Fonts::bake(Face face, int height, std::u32string letters) {
    std::ranges::sort(letters);
    letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
    auto sheet = std::make_unique<Sheet>(textures_);
    // FreeType rounds the baseline down the line, which can leave a label a whole pixel below its button's middle.
    const float baseline = height * faces[static_cast<std::size_t>(face)].ascent;
    const float rise = std::ceil(baseline) - std::round(baseline);
    compat::bake(sheet->atlas, files_[static_cast<std::size_t>(face)], height, rise, letters);
    sheet->letters = std::move(letters);

    unsigned char* pixels = nullptr;
    int width = 0;
    int rows = 0;
    sheet->atlas.GetTexDataAsAlpha8(&pixels, &width, &rows);
    sheet->atlas.SetTexID(textures_.create(pixels, width, rows));
    sheet->atlas.ClearTexData();
    sheet->bytes = static_cast<std::size_t>(width) * rows;
    return sheet;
}

void Fonts::collect() {
    replaced_.clear();
    if (sheets_.size() > budget_sheets || texture_bytes() > budget_bytes) {
        std::erase_if(sheets_, [](const auto& entry) { return !entry.second->used; });
    }
    for (auto& [key, sheet] : sheets_) {
        sheet->used = false;
    }
}

std::size_t Fonts::texture_bytes() const {
    std::size_t bytes = 0;
    for (const auto& [key, sheet] : sheets_) {
        bytes += sheet->bytes;
    }
    return bytes;
}

} // namespace retroscena::ui
