package dev.lifekit.web.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Runs while TeaVM compiles, and puts each method of {@link JdkMethods} into the JDK class that it names. */
public final class JdkMethodsTransformer implements ClassHolderTransformer {
    private static final List<Method> METHODS = Stream.of(JdkMethods.class.getDeclaredMethods())
            .filter(method -> method.isAnnotationPresent(JdkMethods.In.class))
            .sorted(Comparator.comparing(Method::toString))
            .toList();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method method : METHODS) {
            if (method.getAnnotation(JdkMethods.In.class).value().getName().equals(type.getName())) {
                define(type, method, context);
            }
        }
    }

    private static void define(ClassHolder type, Method body, ClassHolderTransformerContext context) {
        ValueType[] signature = Stream.concat(Stream.of(body.getParameterTypes()), Stream.of(body.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        boolean isStatic = body.getAnnotation(JdkMethods.In.class).isStatic();
        MethodHolder method = new MethodHolder(new MethodDescriptor(
                body.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length)));
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        MethodHolder replaced = type.getMethod(method.getDescriptor());
        if (replaced != null) {
            type.removeMethod(replaced);
        }
        type.addMethod(method);

        // TeaVM keeps "this" in variable 0, even in a static method, and the parameters in the variables after it.
        ProgramEmitter program = ProgramEmitter.create(method, context.getHierarchy());
        ValueEmitter[] arguments = new ValueEmitter[body.getParameterCount()];
        Arrays.setAll(arguments, i -> program.var(isStatic ? i + 1 : i, signature[i]));
        ValueEmitter result =
                program.invoke(new MethodReference(JdkMethods.class.getName(), body.getName(), signature), arguments);
        if (body.getReturnType() == void.class) {
            program.exit();
        } else {
            result.returnValue();
        }
    }
}
