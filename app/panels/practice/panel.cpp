#include "panels/tool.hpp"

namespace retroscena {
namespace {

struct Placeholder : Tool {
    using Tool::Tool;
    void draw(ui::Context&) override {}
};

} // namespace

std::unique_ptr<Tool> make_practice(Session& session) {
    return std::make_unique<Placeholder>(session, "practice");
}

} // namespace retroscena
