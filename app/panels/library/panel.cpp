#include "panels/tool.hpp"

namespace retroscena {
namespace {

struct Placeholder : Tool {
    using Tool::Tool;
    void draw(ui::Context&) override {}
};

} // namespace

std::unique_ptr<Tool> make_library(Session& session) {
    return std::make_unique<Placeholder>(session, "library");
}

} // namespace retroscena
