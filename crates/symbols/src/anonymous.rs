//! The types that no source declares: those of anonymous objects, and the natural types of functions.

use whet_base::{FxHashMap, Name, name};

use crate::builder::TypeHeader;
use crate::collect::Collector;
use crate::{
    DefaultValue, Lazy, MemberHeader, MethodKind, Modifier, Param, Property, RefKind, Signature, Symbols, Synthesized,
    Type, TypeDefId, TypeId, TypeKind, TypeOrigin, TypeParamId, Variance, names,
};

/// What tells one synthesised delegate type from another: each parameter, then the result.
type DelegateKey = Vec<(RefKind, TypeId, bool, Option<DefaultValue>)>;

#[derive(Default)]
pub(crate) struct AnonymousTypes {
    objects: FxHashMap<Vec<Name>, TypeDefId>,
    delegates: FxHashMap<DelegateKey, TypeDefId>,
}

impl Symbols {
    /// The class of anonymous objects with these properties (§12.8.17.7). Construct it with their types.
    pub fn anonymous_type(&self, names: &[Name]) -> TypeDefId {
        let _filling = self.filling.lock();
        if let Some(&def) = self.anonymous.lock().objects.get(names) {
            return def;
        }
        let def = self.push_type(TypeHeader {
            type_params: self.push_type_params(names.iter().map(|&name| (name, Variance::None))),
            ..TypeHeader::new(self, name!("<>f__AnonymousType"), TypeKind::Class, TypeOrigin::Anonymous, None)
        });
        let mut collector = Collector::new(self, def);
        let params = names.iter().zip(self[def].type_args.iter()).map(|(&name, &ty)| Param::new(name, ty));
        let params: Vec<Param> = params.collect();
        for param in &params {
            let signature = Lazy::filled(Signature::new(Vec::new(), param.ty));
            let property = Property { signature, ..Property::new(MemberHeader::implicit(param.name, def)) };
            collector.implicit_property(property, None, None);
        }
        let header = MemberHeader::implicit(names::constructor(), def);
        let signature = Some(Signature::new(params, TypeId::VOID));
        collector.synthesize(header, MethodKind::Constructor, Synthesized::AnonymousConstructor, signature);
        let other = vec![Param::new(name!("value"), TypeId::OBJECT)];
        for (name, kind, signature) in [
            (name!("Equals"), Synthesized::AnonymousEquals, Signature::new(other, TypeId::BOOL)),
            (name!("GetHashCode"), Synthesized::AnonymousGetHashCode, Signature::new(Vec::new(), TypeId::INT)),
            (name!("ToString"), Synthesized::AnonymousToString, Signature::new(Vec::new(), TypeId::STRING)),
        ] {
            let header = MemberHeader::implicit(name, def).with(Modifier::Override);
            collector.synthesize(header, MethodKind::Ordinary, kind, Some(signature));
        }
        self[def].cells.members.set(Box::new(collector.table));
        self.anonymous.lock().objects.insert(names.to_vec(), def);
        def
    }

    /// The natural type of a function: `Func` or `Action` if one fits, or else a synthesised delegate type.
    pub fn delegate_type(&self, signature: &Signature) -> TypeId {
        if let Some(ty) = self.func_or_action(signature) {
            return ty;
        }
        let default = |param: &Param| param.default.as_ref().and_then(|default| default.value.get().cloned());
        let params = signature.params.iter().map(|param| (param.ref_kind, param.ty, param.is_params, default(param)));
        let key: DelegateKey = params.chain([(signature.return_ref, signature.return_type, false, None)]).collect();
        let _filling = self.filling.lock();
        if let Some(&def) = self.anonymous.lock().delegates.get(&key) {
            return self[def].ty;
        }
        let mut type_params = Vec::new();
        key.iter().for_each(|&(_, ty, ..)| self.collect_type_params(ty, &mut type_params));
        let def = self.push_type(TypeHeader {
            type_params: type_params.into(),
            ..TypeHeader::new(self, name!("<>F"), TypeKind::Delegate, TypeOrigin::AnonymousDelegate, None)
        });
        let mut signature = signature.clone();
        let is_alone = signature.params.len() == 1;
        for (index, param) in signature.params.iter_mut().enumerate() {
            param.name = if is_alone { name!("arg") } else { Name::new(&format!("arg{}", index + 1)) };
            param.is_this = false;
        }
        let mut collector = Collector::new(self, def);
        let header = MemberHeader::implicit(names::invoke(), def);
        collector.synthesize(header, MethodKind::DelegateInvoke, Synthesized::DelegateInvoke, Some(signature));
        self[def].cells.members.set(Box::new(collector.table));
        self.anonymous.lock().delegates.insert(key, def);
        self[def].ty
    }

    fn func_or_action(&self, signature: &Signature) -> Option<TypeId> {
        let is_plain = |param: &Param| {
            param.ref_kind == RefKind::None && !param.is_params && !param.is_scoped && param.default.is_none()
        };
        let mut args: Vec<TypeId> = signature.params.iter().map(|param| param.ty).collect();
        let returns = signature.return_type != TypeId::VOID;
        args.extend(returns.then_some(signature.return_type));
        let fits = signature.return_ref == RefKind::None
            && signature.params.iter().all(is_plain)
            && !args.iter().any(|&ty| self.is_pointer(ty));
        let def = self.library_type(if returns { "System.Func" } else { "System.Action" }, args.len())?;
        fits.then(|| self.named(def, &args))
    }

    /// Adds the type parameters that occur in the type, each once.
    pub fn collect_type_params(&self, ty: TypeId, found: &mut Vec<TypeParamId>) {
        match self[ty] {
            Type::Param(param) if !found.contains(&param) => found.push(param),
            _ => self[ty].parts().into_iter().for_each(|part| self.collect_type_params(part, found)),
        }
    }
}
