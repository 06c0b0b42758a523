#include "editor/features/mesh/ui/mesh_import_dialog.h"

#include "core/formats/mesh/mesh_import.h"
#include "core/model/bodies/layers.h"
#include "core/operations/post_processing.h"
#include "core/report/display_names.h"
#include "editor/features/mesh/ui/mesh_form.h"
#include "editor/features/mesh/ui/mesh_object_list.h"
#include "editor/features/mesh/ui/mesh_preview.h"
#include "editor/features/mesh/ui/mesh_work_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace hw {

MeshImportDialog::MeshImportDialog(QWidget* parent, Jobs& jobs, const QString& path, CatalogPtr catalog,
                                   Receiver receiver)
    : QDialog(parent), catalog_(std::move(catalog)), receiver_(std::move(receiver)),
      form_(new MeshForm("meshImport")), objects_(new MeshObjectList), preview_(new MeshPreview(jobs)),
      work_(new MeshWorkBar(jobs)), summary_(MeshForm::makeNote("summary")),
      warnings_(MeshForm::makeNote("warnings")), pause_(new QTimer(this)) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    addFields();
    layOut();
    // The axes and the symmetry belong to one mesh.
    form_->recall({"length", "fill", "wall", "fit", "smooth", "colors", "type"});

    // Typing "512" should not start on 5 and 51.
    pause_->setSingleShot(true);
    pause_->setInterval(150);
    connect(pause_, &QTimer::timeout, this, &MeshImportDialog::build);
    connect(form_, &MeshForm::changed, this, &MeshImportDialog::optionsChanged);
    connect(nose_, &QComboBox::currentIndexChanged, this, [this] { noseIsChosen_ = true; });
    connect(objects_, &MeshObjectList::changed, this, [this] {
        shown_.reset();
        optionsChanged();
    });
    connect(this, &QDialog::finished, work_, &MeshWorkBar::stop);
    optionsChanged();

    summary_->setText(tr("Reading the mesh…"));
    work_->run(
        [path](Progress progress) { return std::make_shared<const LoadedMesh>(loadMesh(path, progress)); },
        [this](std::shared_ptr<const LoadedMesh> mesh) { showMesh(std::move(mesh)); },
        [this](const QString& message) { showFailure(message); });
}

void MeshImportDialog::showMesh(std::shared_ptr<const LoadedMesh> mesh) {
    up_->setItemText(0, mesh->up == UpAxis::Y ? tr("As in the file (Y)") : tr("As in the file (Z)"));
    if (!noseIsChosen_)
        setNose(mesh->nose);
    objects_->setObjects(mesh->objects);
    // Each point is one block.
    for (QWidget* field : std::initializer_list<QWidget*>{length_, symmetry_})
        field->setEnabled(mesh->points.empty());
    mesh_ = std::move(mesh);
    build();
}

void MeshImportDialog::setNose(Direction nose) {
    nose_->setCurrentIndex(nose_->findData(QString::fromUtf8(nameOf(nose))));
}

QLayout* MeshImportDialog::makeTurnButtons() {
    auto* const row = new QHBoxLayout;
    row->addStretch();
    // `side` is the side of the preview's ship that becomes its nose.
    const auto addTurn = [&](const QString& text, const char* name, Direction side) {
        auto* const button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, side] { setNose(Orientation::facing(options().nose).rotation()(side)); });
        row->addWidget(button);
    };
    addTurn(tr("Turn Left"), "turnLeft", Direction::Starboard);
    addTurn(tr("Turn &Around"), "turnAround", Direction::Aft);
    addTurn(tr("Turn Right"), "turnRight", Direction::Port);
    row->addStretch();
    return row;
}

void MeshImportDialog::addFields() {
    length_ = form_->addNumber("length", tr("&Longest side:"), 1, limits::maxCoordinate,
                               MeshImportOptions().length);
    length_->setToolTip(tr("Blocks along the mesh's longest side."));
    up_ = form_->addChoice("up", tr("&Up axis:"), {{tr("As in the file"), ""}, {"Y", "y"}, {"Z", "z"}});
    MeshForm::Choices noses;
    for (const Direction side : {Direction::Fore, Direction::Aft, Direction::Port, Direction::Starboard,
                                 Direction::Up, Direction::Down})
        noses.append({displayName(side), QString::fromUtf8(nameOf(side))});
    nose_ = form_->addChoice("nose", tr("N&ose points:"), noses);
    nose_->setToolTip(tr("Where the nose points in the file. The ship is turned so that it points fore."));
    fill_ = form_->addChoice("fill", tr("&Fill:"),
                             {{tr("Solid"), "solid"}, {tr("Surface"), "surface"}, {tr("Hollow"), "hollow"}});
    wall_ = form_->addNumber("wall", tr("&Wall in blocks:"), 1, 64, 2);
    fit_ = form_->addChoice("fit", tr("S&hapes:"),
                            {{tr("All shapes"), "all"},
                             {tr("Space Engineers' shapes"), "space-engineers"},
                             {tr("The four basic shapes"), "basic"},
                             {tr("Plain cubes"), "cubes"}});
    fit_->setToolTip(tr("The shapes that are fitted to the mesh's surface."));
    smooth_ = form_->addSwitch("smooth", tr("S&mooth with slopes"), tr("Put slopes and corners on steps."));
    symmetry_ = form_->addChoice("symmetry", tr("Make s&ymmetric:"),
                                 {{tr("No"), ""}, {tr("Odd width"), "odd"}, {tr("Even width"), "even"}});
    colors_ = form_->addNumber("colors", tr("Colou&rs:"), 0, 4096, 12);
    colors_->setSpecialValueText(tr("All"));
    MeshForm::Choices types;
    for (const BlockType& type : catalog_->types())
        if (!type.hasSeveralCells())
            types.append({displayName(type), QString::fromStdString(type.id)});
    type_ = form_->addChoice("type", tr("Block &type:"), types);
    keepObjects_ = form_->addSwitch("keepObjects", tr("&Keep objects as bodies"),
                                    tr("Make a body of each named object, to hide, move and hinge it."));
}

void MeshImportDialog::layOut() {
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto addDelivery = [&](const QString& text, const char* name, Destination destination) {
        QPushButton* const button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, destination] { deliver(destination); });
        deliveries_ << button;
    };
    addDelivery(tr("Open as &New Ship"), "newShip", Destination::NewShip);
    addDelivery(tr("&Paste into This Ship"), "paste", Destination::Paste);

    auto* const choices = new QVBoxLayout;
    choices->addLayout(form_);
    choices->addWidget(objects_, 1);
    choices->addStretch();
    auto* const grid = new QGridLayout(this);
    grid->addLayout(choices, 0, 0, 3, 1);
    grid->addWidget(preview_, 0, 1);
    grid->addLayout(makeTurnButtons(), 1, 1);
    grid->addWidget(work_, 2, 1);
    grid->addWidget(summary_, 3, 0, 1, 2);
    grid->addWidget(warnings_, 4, 0, 1, 2);
    grid->addWidget(buttons, 5, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    grid->setHorizontalSpacing(16);
    deliveries_.front()->setDefault(true);
}

MeshImportOptions MeshImportDialog::options() const {
    MeshImportOptions chosen;
    chosen.length = static_cast<int>(length_->value());
    if (up_->currentIndex() > 0)
        chosen.up = up_->currentData() == "y" ? UpAxis::Y : UpAxis::Z;
    chosen.nose = *directionNamed(nose_->currentData().toString().toStdString());
    chosen.fill = fill_->currentData() == "surface" ? MeshFill::Surface : MeshFill::Solid;
    if (symmetry_->currentIndex() > 0)
        chosen.symmetry =
            symmetry_->currentData() == "odd" ? MeshSymmetry::OddWidth : MeshSymmetry::EvenWidth;
    if (colors_->value() > 0)
        chosen.maxColors = static_cast<int>(colors_->value());
    chosen.keepObjects = keepObjects_->isChecked();
    chosen.type = type_->currentData().toString().toStdString();
    for (const ShapeSet set : allShapeSets)
        if (fit_->currentData() == QString::fromUtf8(nameOf(set)) &&
            (*catalog_)[catalog_->find(chosen.type)].allShapes)
            chosen.fit = set;
    return chosen;
}

void MeshImportDialog::optionsChanged() {
    wall_->setEnabled(fill_->currentData() == "hollow");
    const bool hasShapes = (*catalog_)[catalog_->find(options().type)].allShapes;
    fit_->setEnabled(hasShapes);
    smooth_->setEnabled(hasShapes && !options().fit);
    if (!mesh_)
        return;
    ship_.reset();
    wanted_.reset();
    work_->stop();
    for (QPushButton* button : deliveries_)
        button->setEnabled(true);
    summary_->setText(tr("Making the blocks…"));
    pause_->start();
}

void MeshImportDialog::build() {
    PostProcessing steps;
    steps.smooth = smooth_->isChecked() && smooth_->isEnabled();
    if (wall_->isEnabled())
        steps.wallThickness = static_cast<int>(wall_->value());
    summary_->setText(tr("Making the blocks…"));
    work_->run(
        [mesh = mesh_, known = shown_, skipped = objects_->skipped(), catalog = catalog_, chosen = options(),
         steps](Progress progress) {
            auto shown = known;
            if (!shown) {
                LoadedMesh part = shownPartOf(*mesh, skipped, progress.stage(0, 0.1));
                part.surfaces = namedSurfacesOf(*mesh, skipped);
                shown = std::make_shared<const LoadedMesh>(std::move(part));
            }
            Ship ship = postProcessed(shipFromMesh(*shown, chosen, catalog, progress.stage(0.1, 0.7)), steps,
                                      progress.stage(0.7, 1));
            return std::pair(std::move(shown), std::move(ship));
        },
        [this](auto result) { showResult(std::move(result.first), std::move(result.second)); },
        [this](const QString& message) { showFailure(message); });
}

void MeshImportDialog::showResult(std::shared_ptr<const LoadedMesh> shown, Ship ship) {
    shown_ = std::move(shown);
    warnings_->setText(shown_->warnings.mid(0, 4).join('\n'));
    const Octree blocks = mainGrid(ship).blocks;
    const glm::ivec3 size = blocks.bounds().size();
    summary_->setText(tr("Blocks: %L1. Width, height and length: %L2 × %L3 × %L4.")
                          .arg(blocks.blockCount())
                          .arg(size.x)
                          .arg(size.y)
                          .arg(size.z));
    ship_ = std::move(ship);
    preview_->setShip(ship_);
    if (wanted_)
        deliver(*wanted_);
}

void MeshImportDialog::showFailure(const QString& message) {
    summary_->setText(message);
    preview_->setShip({});
    for (QPushButton* button : deliveries_)
        button->setEnabled(false);
}

void MeshImportDialog::deliver(Destination destination) {
    wanted_ = ship_ ? std::nullopt : std::optional(destination);
    if (ship_ && receiver_({*ship_, shown_->warnings}, destination)) {
        form_->remember();
        accept();
    }
}

} // namespace hw
