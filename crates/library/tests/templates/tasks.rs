//! The types whose overloads take a task's work, and each form that the work can take.

use crate::Type;

pub fn types() -> Vec<Type> {
    let mut types = vec![
        Type::new("Task", "Task", "", "New=TResult"),
        Type::new("Task1", "Task<TResult>", "", "New=TNewResult"),
        Type::new("TaskFactory", "TaskFactory", "", "starts=start;gathers=gather;Own=<TResult>;More=, TResult"),
        Type::new("TaskFactory1", "TaskFactory<TResult>", "", "starts=start1;gathers=gather1;Own=;More="),
    ];
    for (object, parameter, state) in [("", "", ""), (", object", ", object state", ", state")] {
        let work = |ty: &str, name: &str| format!("work={ty} {name}{parameter};arguments={name}{state}");
        let action = work(&format!("Action<$type{object}>"), "continuationAction");
        let function = work(&format!("Func<$type{object}, $New>"), "continuationFunction");
        types.push(Type::form("continuation", format!("returns=Task;generic=;{action}")));
        types.push(Type::form("continuation", format!("returns=Task<$New>;generic=<$New>;{function}")));
    }
    for (action, function, parameter, state) in [
        ("Action", "Func<TResult>", "", "null"),
        ("Action<object>", "Func<object, TResult>", ", object state", "state"),
    ] {
        let work =
            |ty: &str, name: &str| format!("work={ty} {name}{parameter};arguments={name}, nameof({name}), {state}");
        types.push(Type::form("start", format!("returns=Task;generic=;{}", work(action, "action"))));
        types.push(Type::form(
            "start start1",
            format!("returns=Task<TResult>;generic=$Own;{}", work(function, "function")),
        ));
    }
    for (when, list) in [("All", "[]"), ("Any", "")] {
        for (each, alone, both) in
            [("Task", "", "$Own"), ("Task<TAntecedentResult>", "<TAntecedentResult>", "<TAntecedentResult$More>")]
        {
            let work = |ty: &str, name: &str| format!("When={when};each={each};work={ty} {name};arguments={name}");
            let action = work(&format!("Action<{each}{list}>"), "continuationAction");
            let function = work(&format!("Func<{each}{list}, TResult>"), "continuationFunction");
            types.push(Type::form("gather", format!("returns=Task;generic={alone};{action}")));
            types.push(Type::form("gather gather1", format!("returns=Task<TResult>;generic={both};{function}")));
        }
    }
    types
}
