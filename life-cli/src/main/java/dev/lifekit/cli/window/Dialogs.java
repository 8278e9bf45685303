package dev.lifekit.cli.window;

import dev.lifekit.cli.viewer.Question;
import dev.lifekit.viewer.Text;
import java.io.File;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.text.JTextComponent;

/** The dialogs in which the window asks the user for input, such as a rule or a file name. */
final class Dialogs {
    private final JFrame owner;
    private File folder = new File("").getAbsoluteFile();

    Dialogs(JFrame owner) {
        this.owner = owner;
    }

    void ask(Question question) {
        JComboBox<String> box = new JComboBox<>(question.choices().toArray(String[]::new));
        box.setEditable(true);
        box.setMaximumRowCount(20);
        box.setSelectedItem(question.initial());
        JTextComponent field = (JTextComponent) box.getEditor().getEditorComponent();
        ask(question, new Object[] {"Choose from the list, or type:", box}, field, field::getText);
    }

    void askPattern(Question question) {
        PatternPicker picker = new PatternPicker();
        ask(question, picker, picker.searchField(), picker::choice);
    }

    private void ask(Question question, Object content, JTextComponent field, Supplier<String> answer) {
        JOptionPane pane = new JOptionPane(content, JOptionPane.PLAIN_MESSAGE, JOptionPane.OK_CANCEL_OPTION) {
            private static final long serialVersionUID = 1;

            @Override
            public void selectInitialValue() {
                field.selectAll();
                field.requestFocusInWindow();
            }
        };
        JDialog dialog = pane.createDialog(owner, question.label());
        dialog.setVisible(true);
        dialog.dispose();
        if (Integer.valueOf(JOptionPane.OK_OPTION).equals(pane.getValue())) {
            question.answer().accept(answer.get().strip());
        }
    }

    void askYesOrNo(String question, Runnable yes, Runnable no) {
        switch (JOptionPane.showConfirmDialog(owner, question, "LifeKit", JOptionPane.YES_NO_CANCEL_OPTION)) {
            case JOptionPane.YES_OPTION -> yes.run();
            case JOptionPane.NO_OPTION -> no.run();
            default -> {}
        }
    }

    void askFileToOpen(Question question) {
        JFileChooser chooser = chooser(question);
        if (chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION) {
            answer(question, chooser);
        }
    }

    void askFileToSave(Question question) {
        JFileChooser chooser = chooser(question);
        chooser.setSelectedFile(new File(folder, "pattern.rle"));
        if (chooser.showSaveDialog(owner) == JFileChooser.APPROVE_OPTION && mayWrite(chooser.getSelectedFile())) {
            answer(question, chooser);
        }
    }

    private JFileChooser chooser(Question question) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(question.label());
        return chooser;
    }

    private void answer(Question question, JFileChooser chooser) {
        folder = chooser.getCurrentDirectory();
        question.answer().accept(chooser.getSelectedFile().getPath());
    }

    private boolean mayWrite(File file) {
        String message = "Replace " + Text.printable(file.getName()) + "?";
        return !file.exists()
                || JOptionPane.showConfirmDialog(owner, message, "File exists", JOptionPane.YES_NO_OPTION)
                        == JOptionPane.YES_OPTION;
    }
}
