#include "editor/features/engineering/ui/flight_page.h"

#include "core/analysis/checks/checks.h"
#include "core/report/display_names.h"
#include "core/report/game_sentences.h"
#include "core/report/quantities.h"
#include "core/report/sentences.h"
#include "editor/features/engineering/live_figures.h"
#include "editor/features/engineering/ui/bar_table.h"
#include "editor/features/engineering/ui/game_rows.h"
#include "editor/shell/plain_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>

#include <glm/geometric.hpp>

namespace hw {
namespace {

QStringList travelNames() {
    QStringList names;
    for (const Direction travel : directionsOfTravel)
        names << displayName(travel);
    return names;
}

int rowOfTravel(Direction travel) {
    return static_cast<int>(std::ranges::find(directionsOfTravel, travel) - directionsOfTravel.begin());
}

double shareOf(double value, double whole) {
    return whole > 0 ? value / whole : 0;
}

QString thrustByKindText(const GameFigures& game, Direction travel) {
    QStringList lines;
    for (const auto& [kind, thrust] : game.thrust)
        if (const double rated = thrust.ratedN[indexOf(travel)]; rated > 0)
            //: A kind of thruster, its thrust here, and its thrust at best.
            lines << FlightPage::tr("%1: %2 of %3")
                         .arg(displayName(kind), forceText(thrust.actualN[indexOf(travel)]),
                              forceText(rated));
    return lines.join('\n');
}

BarTable::Tone toneFor(bool trouble) {
    return trouble ? BarTable::Tone::Trouble : BarTable::Tone::Plain;
}

} // namespace

FlightPage::FlightPage(const LiveFigures& figures)
    : figures_(figures), size_(plainLabel("shipSize")), mass_(plainLabel("shipMass")),
      center_(plainLabel("centerOfMass")), powerNote_(plainLabel("powerNote")), planet_(new QComboBox),
      gameRows_(new GameRows), drives_(new BarTable(tr("Thrust by direction of travel"), travelNames(), 4,
                                                    {tr("Travel"), tr("Thrust"), tr("m/s²"), tr("Torque")})),
      power_(new BarTable(tr("Power"), {tr("Power supply"), tr("Power demand")}, 2)),
      inertia_(new BarTable(tr("Moments of inertia"),
                            {tr("Pitch inertia"), tr("Yaw inertia"), tr("Roll inertia")}, 2)),
      loaded_(new QCheckBox(tr("With full cargo holds"))),
      balance_(new QCheckBox(tr("Show centre of mass and thrust"))),
      clearLines_(new QCheckBox(tr("Show plumes and lines of fire"))) {
    drives_->setObjectName("drives");
    drives_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    drives_->setSelectionMode(QAbstractItemView::SingleSelection);
    drives_->headerItem()->setData(2, Qt::AccessibleTextRole,
                                   tr("Acceleration in metres per second squared"));
    power_->setObjectName("power");
    planet_->setObjectName("planet");
    planet_->setAccessibleName(tr("Where the ship flies"));
    planet_->setToolTip(tr("Air and gravity change the thrust, and decide whether the ship lifts off."));
    planet_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    planet_->addItem(displayName(std::optional<Planet>()));
    for (const Planet& each : allPlanets)
        planet_->addItem(displayName(std::optional(each)));
    showRules(false);
    loaded_->setObjectName("loaded");
    loaded_->setToolTip(tr("Count the cargo in the centre of mass, the acceleration and the inertia."));
    balance_->setToolTip(tr("Draw the centre of mass, and the line of thrust of the chosen row."));
    clearLines_->setToolTip(tr("Draw the space that thrusters and guns need. Red is blocked."));
    balance_->setChecked(true);
    clearLines_->setChecked(true);

    auto* content = new QWidget;
    auto* layout = new QFormLayout(content);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setVerticalSpacing(4);
    layout->addRow(tr("Size"), size_);
    layout->addRow(tr("Mass"), mass_);
    layout->addRow(tr("Centre of mass"), center_);
    for (QWidget* row : std::initializer_list<QWidget*>{planet_, gameRows_, drives_, power_, powerNote_,
                                                        inertia_, loaded_, balance_, clearLines_})
        layout->addRow(row);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&figures, &LiveFigures::updated, this, &FlightPage::showFigures);
    connect(loaded_, &QCheckBox::toggled, this, &FlightPage::conditionsChanged);
    connect(planet_, &QComboBox::currentIndexChanged, this, &FlightPage::conditionsChanged);
    connect(balance_, &QCheckBox::toggled, this, &FlightPage::guidesChanged);
    connect(clearLines_, &QCheckBox::toggled, this, &FlightPage::guidesChanged);
    connect(drives_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            chooseTravel(directionsOfTravel[drives_->indexOfTopLevelItem(item)]);
    });
}

QSize FlightPage::sizeHint() const {
    // Less than it would like, so that it shares a small screen with the Problems panel.
    return {296, std::min(widget()->sizeHint().height(), 300)};
}

bool FlightPage::isLoaded() const {
    return loaded_->isChecked();
}

std::optional<Planet> FlightPage::planet() const {
    return planet_->currentIndex() > 0 ? std::optional(allPlanets.at(planet_->currentIndex() - 1))
                                       : std::nullopt;
}

bool FlightPage::showsBalance() const {
    return balance_->isChecked();
}

bool FlightPage::showsClearLines() const {
    return clearLines_->isChecked();
}

Direction FlightPage::travel() const {
    return chosen_.value_or(std::ranges::max(
        directionsOfTravel, {}, [this](Direction way) { return figures_.figures().drive(way).thrustN; }));
}

void FlightPage::chooseTravel(Direction travel) {
    chosen_ = travel;
    showDrives();
    emit guidesChanged();
}

void FlightPage::showRules(bool ofGame) {
    planet_->setVisible(ofGame);
    drives_->setColumnHidden(3, ofGame);
    drives_->setToolTip(ofGame ? tr("Thrust and acceleration. In the game, thrusters never turn a ship.")
                               : tr("Thrust, acceleration, and torque about the centre of mass.\n"
                                    "Choose a row to see its line of thrust."));
    power_->setToolTip(ofGame
                           ? tr("The demand is with everything on, except the weaker of opposite thrusters.")
                           : tr("The demand is with everything on."));
}

void FlightPage::showFigures() {
    const Figures& figures = figures_.figures();
    size_->setText(dimensionsText(figures.sizeM));
    mass_->setText(
        tr("%1 empty, %2 loaded").arg(massText(figures.emptyMassKg), massText(figures.loadedMassKg)));
    center_->setText(positionText(figures.centerOfMassM));
    showRules(figures.game.has_value());
    gameRows_->showFigures(figures);
    showDrives();

    const bool judged = figures.unknownBlocks == 0;
    const double mostPower = std::max(figures.powerSupplyW, figures.powerDemandW);
    power_->setFigure(0, 1, powerText(figures.powerSupplyW), shareOf(figures.powerSupplyW, mostPower));
    power_->setFigure(1, 1, powerText(figures.powerDemandW), shareOf(figures.powerDemandW, mostPower),
                      toneFor(judged && powerDeficitOf(figures) > 0));
    powerNote_->setText(judged ? tr("Power is %1 short.").arg(powerText(powerDeficitOf(figures)))
                               : describeNotJudged(ProblemKind::PowerDeficit));
    powerNote_->setVisible(!judged || powerDeficitOf(figures) > 0);

    const auto& tensor = figures.inertiaKgM2;
    const double mostInertia = std::max({tensor[0].x, tensor[1].y, tensor[2].z});
    for (int axis = 0; axis < 3; ++axis)
        inertia_->setFigure(axis, 1, inertiaText(tensor[axis][axis]),
                            shareOf(tensor[axis][axis], mostInertia));
}

void FlightPage::showDrives() {
    const Figures& figures = figures_.figures();
    double mostThrust = 0;
    double mostTorque = 0;
    for (const Drive& drive : figures.drives) {
        mostThrust = std::max(mostThrust, drive.thrustN);
        mostTorque = std::max(mostTorque, glm::length(drive.torqueNm));
    }
    for (const Direction way : directionsOfTravel) {
        const Drive& drive = figures.drive(way);
        const int row = rowOfTravel(way);
        const double torque = glm::length(drive.torqueNm);
        const bool driven = drive.thrustN > 0;
        drives_->setFigure(row, 1, driven ? forceText(drive.thrustN) : tr("none"),
                           shareOf(drive.thrustN, mostThrust));
        drives_->topLevelItem(row)->setToolTip(1, figures.game ? thrustByKindText(*figures.game, way)
                                                               : QString());
        drives_->setFigure(row, 2, driven ? numberText(drive.accelerationMS2) : QString(), 0);
        drives_->setFigure(row, 3, driven ? torqueText(torque) : QString(), shareOf(torque, mostTorque),
                           toneFor(missesCenter(figures, way, figures_.ship().blockSizeM)));
        drives_->topLevelItem(row)->setToolTip(3, tr("Pitch: %1\nYaw: %2\nRoll: %3")
                                                      .arg(torqueText(drive.torqueNm.x),
                                                           torqueText(drive.torqueNm.y),
                                                           torqueText(drive.torqueNm.z)));
    }
    const QSignalBlocker quiet(drives_);
    drives_->setCurrentItem(drives_->topLevelItem(rowOfTravel(travel())), drives_->currentColumn());
}

} // namespace hw
