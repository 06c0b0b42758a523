#include "render/gl/program.h"

#include <QCoreApplication>
#include <QOpenGLShaderProgram>
#include <QResource>

namespace hw {
namespace {

/// With the files that it includes, which GLSL itself cannot do.
QByteArray shaderText(const QByteArray& file) {
    QByteArray text;
    for (const QByteArray& line : QResource(":/shaders/" + file).uncompressedData().split('\n'))
        text += line.startsWith("#include") ? shaderText(line.split('"').value(1)) : line + '\n';
    return text;
}

QByteArray shaderSource(const char* file, const std::string& defines) {
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& name : QByteArray::fromStdString(defines).split(' '))
        if (!name.isEmpty())
            source += "#define " + name + '\n';
    return source + shaderText(file);
}

} // namespace

Program::Program(Gl& gl, const char* vertexFile, const char* fragmentFile)
    : gl_(gl), vertexFile_(vertexFile), fragmentFile_(fragmentFile) {}

Program::~Program() = default;

void Program::use(const std::string& defines) {
    std::unique_ptr<QOpenGLShaderProgram>& variant = variants_[defines];
    if (!variant) {
        auto built = std::make_unique<QOpenGLShaderProgram>();
        if (!built->addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource(vertexFile_, defines)) ||
            !built->addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource(fragmentFile_, defines)) ||
            !built->link())
            throw std::runtime_error(
                QCoreApplication::translate("RendererText", "The graphics driver refused a shader: %1")
                    .arg(built->log())
                    .toStdString());
        variant = std::move(built);
    }
    current_ = variant->programId();
    gl_.glUseProgram(current_);
}

GLint Program::locationOf(const char* name) const {
    return gl_.glGetUniformLocation(current_, name);
}

void Program::set(const char* name, int value) {
    gl_.glUniform1i(locationOf(name), value);
}

void Program::set(const char* name, float value) {
    gl_.glUniform1f(locationOf(name), value);
}

void Program::set(const char* name, const glm::ivec3& value) {
    gl_.glUniform3i(locationOf(name), value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::vec3& value) {
    gl_.glUniform3f(locationOf(name), value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::vec4& value) {
    gl_.glUniform4f(locationOf(name), value.x, value.y, value.z, value.w);
}

void Program::set(const char* name, const glm::dmat4& value) {
    const glm::mat4 single(value);
    gl_.glUniformMatrix4fv(locationOf(name), 1, GL_FALSE, &single[0].x);
}

void Program::setTexture(const char* name, int unit, GLenum target, GLuint texture) {
    gl_.glActiveTexture(GL_TEXTURE0 + unit);
    gl_.glBindTexture(target, texture);
    set(name, unit);
}

} // namespace hw
