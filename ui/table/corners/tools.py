"""The table's tools: a few buttons, and the rest in one menu."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QMenu, QSizePolicy, QToolButton, QWidget

from ui.kit import theme
from ui.kit.keys import letter
from ui.kit.speaker import enter_menu
from ui.kit.theme import px
from ui.kit.widgets import button_icon
from ui.language.i18n import tr
from ui.table.felt.view import TableView
from ui.table.play import Play, Tool

MENU_KEY = "M"


class ToolButton(QToolButton):
    def __init__(self, tool: Tool, play: Play) -> None:
        super().__init__()
        self._tool = tool
        self.setObjectName(tool.icon)
        self.setText(tool.text)
        self.setAccessibleName(tool.text)
        self.setAccessibleDescription(tool.key)
        self.setIcon(button_icon(tool.icon, 22))
        self.setIconSize(QSize(px(22), px(22)))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setToolTip(f"{tool.text} ({tool.key})" if tool.key else tool.text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(30) + theme.text_px(26))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: tool.run())
        play.changed.connect(self._follow)

    def _follow(self) -> None:
        self.setEnabled(self._tool.enabled())


class ToolMenu(QMenu):
    """The menu of tools. A tool's letter key works while it is open, too."""

    def __init__(self, tools: list[Tool], parent: QWidget) -> None:
        super().__init__(parent)
        self._tools = tools
        self.setAccessibleName(tr("Menu"))
        for tool in tools:
            action = self.addAction(button_icon(tool.icon, 20), f"{tool.text}\t{tool.key}")
            action.setObjectName(tool.icon)
            action.triggered.connect(lambda _, tool=tool: tool.run())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = letter(event)
        chosen = [tool for tool in self._tools if key and tool.key == key]
        if not chosen and key != MENU_KEY:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.close()
            for tool in chosen:
                tool.run()


class Toolbox(QFrame):
    """The tool buttons, which lie in the bottom right corner in both languages."""

    def __init__(self, play: Play, table: TableView) -> None:
        super().__init__(table.viewport())
        self._felt = table
        self.setObjectName("tools")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.menu = ToolMenu([tool for tool in play.mode.tools() if not tool.at_hand], self)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.menu.setLayoutDirection(QApplication.layoutDirection())
        grid = QGridLayout(self)
        grid.setContentsMargins(*[px(3)] * 4)
        grid.setSpacing(px(3))
        for index, tool in enumerate(tool for tool in play.mode.tools() if tool.at_hand):
            grid.addWidget(button := ToolButton(tool, play), *divmod(index, 2))
            button.setFixedWidth(theme.text_px(84))
        self._opener = ToolButton(Tool("menu", tr("Menu"), self.open_menu, MENU_KEY), play)
        self._opener.setText("")
        self._opener.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self._opener.setFixedSize(px(30), 2 * self._opener.maximumHeight() + px(3))
        grid.addWidget(self._opener, 0, 2, 2, 1)
        self.show()
        table.laid_out.connect(self._place)

    def open_menu(self) -> None:
        size = self.menu.sizeHint()
        self.menu.popup(self.mapToGlobal(QPoint(self.width() - size.width(), -px(6) - size.height())))
        if QAccessible.isActive():
            enter_menu(self.menu)

    def _place(self) -> None:
        self.adjustSize()
        self.move(self._felt.table.geometry.tools_corner.toPoint() - self.rect().bottomRight())
